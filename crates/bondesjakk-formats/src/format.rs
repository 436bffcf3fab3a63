//! The formats by name.

use std::ops::ControlFlow;

use bondesjakk_core::Game;

use crate::shelf::{self, Halt, Shelf};
use crate::{
    Animation, Detail, Diagram, Document, Draft, Limit, Loss, MAX_BYTES, ReadError, Relocation,
    Tally, WriteError, decode_text, encoding, moves, packing, piskvork, players_caption, playok,
    renlib, sgf, xml, yixin,
};

/// A format that can be read. Each may also be packed with gzip.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Import {
    Psq,
    /// Only the name of such a file says whether the second of its two players began.
    Rec {
        second_began: bool,
    },
    Sgf,
    /// RenjuNet's XML, and RenjuOffline's.
    Rif,
    Lib,
    Pos,
    Moves,
    PlayOk,
    Yixin,
}

/// A format that can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Export {
    Sgf,
    Psq,
    Moves,
    Png,
    Svg,
    Lib,
    Pdf,
    /// A replay.
    Gif,
}

impl Import {
    /// Each extension with its format.
    pub const EXTENSIONS: &[(&str, Self)] = &[
        ("psq", Self::Psq),
        ("rec", Self::Rec { second_began: false }),
        ("sgf", Self::Sgf),
        ("rif", Self::Rif),
        ("xml", Self::Rif),
        ("lib", Self::Lib),
        ("pos", Self::Pos),
        ("txt", Self::Moves),
        ("sav", Self::Yixin),
        ("gz", Self::Rif),
    ];

    /// The format that a file's beginning shows, or else the one that its name ends in.
    pub fn detect(bytes: &[u8], file_name: &str) -> Option<Self> {
        let extension = file_name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let bytes = packing::head(bytes, 512);
        let text = decode_text(&bytes);
        let head: String = text.to_lowercase().split_whitespace().collect();
        let is_playok = head.contains("[gametype\"") || playok::link::is_in(&text);
        let signatures = [
            ("piskvorky", Self::Psq),
            ("(;", Self::Sgf),
            ("<?xml", Self::Rif),
            ("<database", Self::Rif),
            ("<games", Self::Rif),
            ("[event\"", Self::PlayOk),
        ];
        let named = Self::EXTENSIONS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(extension))
            .map(|&(_, format)| format);
        match named {
            _ if bytes.starts_with(renlib::MAGIC) => Some(Self::Lib),
            // These have no signature, and could begin like anything.
            Some(Self::Pos) => named,
            Some(Self::Rec { .. }) => {
                Some(Self::Rec { second_began: piskvork::second_name_starts(file_name) })
            }
            _ => signatures
                .into_iter()
                .find(|(signature, _)| head.starts_with(signature))
                .map(|(_, format)| format)
                .or(is_playok.then_some(Self::PlayOk))
                .or(named),
        }
    }

    /// The file's games; there is at least one. One that is damaged fails only when it is replayed,
    /// unless all are.
    pub fn read(self, bytes: &[u8]) -> Result<Vec<Draft>, ReadError> {
        shelf::collect(|take| self.read_each(bytes, take))
    }

    /// Hands over one game at a time, with the part of the file that is read, until told to stop.
    pub fn read_each(
        self,
        bytes: &[u8],
        take: impl FnMut(Draft, f32) -> ControlFlow<()>,
    ) -> Result<(), ReadError> {
        self.read_within(bytes, &mut Tally::default(), take)
    }

    /// The same, for a file that shares the limits with the others of its archive.
    pub fn read_within(
        self,
        bytes: &[u8],
        tally: &mut Tally,
        mut take: impl FnMut(Draft, f32) -> ControlFlow<()>,
    ) -> Result<(), ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(Limit::Bytes.into());
        }
        let bytes = packing::unpack(bytes, tally)?;
        Shelf::fill(&mut take, tally, |shelf| self.fill(shelf, &bytes))
    }

    fn fill(self, shelf: &mut Shelf, bytes: &[u8]) -> Result<(), Halt> {
        let only_game = match self {
            Self::Sgf => return sgf::read(&self.text(bytes, shelf), shelf),
            Self::Rif => return xml::read(&self.text(bytes, shelf), shelf),
            Self::PlayOk => return playok::read(&self.text(bytes, shelf), shelf),
            Self::Moves => return moves::read(&self.text(bytes, shelf), Default::default(), shelf),
            Self::Psq => piskvork::read_psq(&self.text(bytes, shelf))?,
            Self::Rec { second_began } => {
                piskvork::read_rec(&self.text(bytes, shelf), second_began)?
            }
            Self::Lib => renlib::read_library(bytes, shelf.tally)?,
            Self::Pos => renlib::read_position(bytes)?,
            Self::Yixin => yixin::read(&self.text(bytes, shelf))?,
        };
        shelf.add(only_game, 1.0)
    }

    /// With `\n` at the ends of lines. A byte order mark counts for more than anything else.
    fn text(self, bytes: &[u8], shelf: &mut Shelf) -> String {
        let encoding = match self {
            Self::Rif => xml::encoding(bytes),
            Self::Sgf => encoding::likeliest(bytes, sgf::declared_encoding(bytes)),
            _ => encoding::likeliest(bytes, None),
        };
        let (text, _, has_bad_bytes) = encoding.decode(bytes);
        if has_bad_bytes {
            shelf.bad_bytes = encoding::first_damaged_word(&text);
        }
        let text = text.trim_end_matches(['\0', '\u{1a}']).replace("\r\n", "\n");
        if text.contains('\r') { text.replace('\r', "\n") } else { text }
    }
}

impl Export {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Sgf, Self::Psq, Self::Moves, Self::Png, Self::Svg, Self::Lib, Self::Pdf, Self::Gif];

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        ["sgf", "psq", "txt", "png", "svg", "lib", "pdf", "gif"][self as usize]
    }

    /// Whether it is only to look at, and cannot be read back.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf | Self::Gif)
    }

    /// Reads an [`extension`](Self::extension) in either case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// How the squares move, if this format holds comments and cannot hold the game's board.
    pub fn relocation(self, game: &Game) -> Option<Relocation> {
        match self {
            Self::Sgf => sgf::relocation(game),
            Self::Lib => renlib::relocation(game),
            Self::Svg | Self::Png | Self::Pdf | Self::Gif | Self::Psq | Self::Moves => None,
        }
    }

    /// The file, and what it leaves out. A picture is not expected to hold more than the position.
    pub fn write(self, document: &Document) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
        let (bytes, mut losses) = match self {
            Self::Svg => return Ok((diagram(document).svg()?.into_bytes(), Vec::new())),
            Self::Png => return diagram(document).png(),
            Self::Pdf => return Diagram::pdf(&[diagram(document)]),
            Self::Gif => return animation(document).gif(),
            Self::Sgf => return sgf::write(document),
            Self::Psq => piskvork::write(document)?,
            Self::Moves => moves::write(document)?,
            Self::Lib => renlib::write(document)?,
        };
        let has_details = document.details.keys().any(|key| key != Detail::RenLibEncoding.key());
        losses.extend(has_details.then_some(Loss::Details));
        Ok((bytes, losses))
    }
}

fn diagram(document: &Document) -> Diagram {
    let mut diagram = Diagram::of(&document.game);
    diagram.caption = players_caption(&document.names);
    diagram
}

fn animation(document: &Document) -> Animation {
    let mut animation = Animation::of(&document.game);
    animation.caption = players_caption(&document.names);
    animation
}
