//! The formats by name.

use crate::{
    Cause, Document, Draft, Loss, Place, ReadError, WriteError, encoding, moves, picture, piskvork,
    renlib, rif, sgf,
};

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;

/// A format that can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Import {
    Psq,
    Rec,
    Sgf,
    Rif,
    Lib,
    Pos,
    Moves,
}

/// A format that can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Export {
    Sgf,
    Psq,
    Moves,
    Png,
    Svg,
}

impl Import {
    /// Each extension with its format.
    pub const EXTENSIONS: &[(&str, Self)] = &[
        ("psq", Self::Psq),
        ("rec", Self::Rec),
        ("sgf", Self::Sgf),
        ("rif", Self::Rif),
        ("xml", Self::Rif),
        ("lib", Self::Lib),
        ("pos", Self::Pos),
        ("txt", Self::Moves),
    ];

    /// The format that a file's beginning shows, or else the one that its extension names.
    pub fn detect(bytes: &[u8], extension: &str) -> Option<Self> {
        let head = encoding::decode(&bytes[..bytes.len().min(512)], None).to_lowercase();
        let head: String = head.chars().filter(|c| !c.is_whitespace()).collect();
        let signatures = [
            ("piskvorky", Self::Psq),
            ("(;", Self::Sgf),
            ("<?xml", Self::Rif),
            ("<database", Self::Rif),
        ];
        let named = Self::EXTENSIONS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(extension))
            .map(|&(_, format)| format);
        match named {
            _ if bytes.starts_with(renlib::MAGIC) => Some(Self::Lib),
            // These have no signature, and could begin like anything.
            Some(Self::Pos | Self::Rec) => named,
            _ => signatures
                .into_iter()
                .find(|(signature, _)| head.starts_with(signature))
                .map(|(_, format)| format)
                .or(named),
        }
    }

    /// The file's games; there is at least one.
    pub fn read(self, bytes: &[u8]) -> Result<Vec<Draft>, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge.at(Place::Whole));
        }
        let text = |declared| encoding::decode(bytes, declared);
        let games = match self {
            Self::Psq => vec![piskvork::read_psq(&text(None))?],
            Self::Rec => vec![piskvork::read_rec(&text(None))?],
            Self::Sgf => sgf::read(&text(encoding::declared(bytes, b"CA[")))?,
            Self::Rif => rif::read(&text(encoding::declared(bytes, b"encoding=")))?,
            Self::Lib => vec![renlib::read_library(bytes)?],
            Self::Pos => vec![renlib::read_position(bytes)?],
            Self::Moves => vec![moves::read_moves(&text(None), Default::default())?],
        };
        if games.is_empty() { Err(Cause::NoGame.at(Place::Whole)) } else { Ok(games) }
    }
}

impl Export {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Sgf, Self::Psq, Self::Moves, Self::Png, Self::Svg];

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        ["sgf", "psq", "txt", "png", "svg"][self as usize]
    }

    /// Reads an [`extension`](Self::extension) in either case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// The file, and what it leaves out. A picture is not expected to hold a game, and reports nothing.
    pub fn write(self, document: &Document) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
        let (text, losses) = match self {
            Self::Sgf => sgf::write(document)?,
            Self::Psq => piskvork::write(document)?,
            Self::Moves => moves::write(document)?,
            Self::Svg => (picture::svg(document)?, Vec::new()),
            Self::Png => return Ok((picture::png(document)?, Vec::new())),
        };
        Ok((text.into_bytes(), losses))
    }
}
