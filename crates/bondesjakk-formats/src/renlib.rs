//! RenLib's `.lib`, a tree of two-byte nodes, and `.pos`, a count and one byte a move.

use bondesjakk_core::{Cell, Rule};

use crate::draft::{Node, ROOT};
use crate::{Cause, Draft, Place, ReadError, encoding};

pub const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
/// The oldest libraries have no header, and begin with this move.
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const ENDS_LINE: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const COMMENT: u8 = 0x08;
const EXTENDED: u8 = 0x01;
/// In the second of the extension's two bytes.
const LABEL: u8 = 0x01;

fn renju() -> Draft {
    Draft { rule: Rule::Renju, ..Draft::default() }
}

pub fn read_position(bytes: &[u8]) -> Result<Draft, ReadError> {
    let (&count, moves) = bytes
        .split_first()
        .filter(|(count, _)| **count <= 225)
        .ok_or(Cause::NoGame.at(Place::Whole))?;
    let mut draft = renju();
    for &square in moves.get(..count.into()).ok_or(Cause::Truncated.at(Place::Byte(bytes.len())))? {
        draft.push(Cell::new((square % 15).into(), 14 - i32::from(square / 15)))?;
    }
    Ok(draft)
}

struct Pairs<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Pairs<'_> {
    fn next(&mut self) -> Result<[u8; 2], ReadError> {
        let pair = self
            .bytes
            .get(self.at..)
            .and_then(<[u8]>::first_chunk)
            .ok_or(Cause::Truncated.at(Place::Byte(self.bytes.len())))?;
        self.at += 2;
        Ok(*pair)
    }

    /// A new text ends with a zero, and an old one with the high bit set on its last letter.
    fn text(&mut self, is_old: bool) -> Result<Vec<u8>, ReadError> {
        let mut text = Vec::new();
        loop {
            for byte in self.next()? {
                match byte {
                    0 if !is_old => return Ok(text),
                    0x80.. if is_old => return Ok([text, vec![byte & 0x7f]].concat()),
                    // Between the headline and the rest.
                    8 => text.push(b'\n'),
                    _ => text.push(byte),
                }
            }
        }
    }
}

pub fn read_library(bytes: &[u8]) -> Result<Draft, ReadError> {
    let at = match bytes {
        _ if bytes.starts_with(MAGIC) => HEADER_BYTES,
        [CENTRE, ..] => 0,
        _ => return Err(Cause::NoGame.at(Place::Whole)),
    };
    let (mut pairs, mut draft, mut texts) = (Pairs { bytes, at }, renju(), Vec::new());
    let (mut parent, mut waiting) = (ROOT, Vec::new());
    loop {
        let [square, flags] = pairs.next()?;
        let cell = (square != 0)
            .then(|| Cell::new(i32::from(square % 16) - 1, 14 - i32::from(square / 16)));
        if cell.is_some_and(|cell| !draft.size.contains(cell)) {
            return Err(Cause::Unexpected(format!("{square:#04x}")).at(Place::Byte(pairs.at - 1)));
        }
        let has_label = flags & EXTENDED != 0 && pairs.next()?[1] & LABEL != 0;
        let is_root = cell.is_none() && pairs.at <= at + 4 && draft.nodes.is_empty();
        let here = if is_root { ROOT } else { draft.add(Node { parent, cell, mark: None })? };
        let comment =
            (flags & (OLD_COMMENT | COMMENT) != 0).then(|| pairs.text(flags & OLD_COMMENT != 0));
        for text in comment.into_iter().chain(has_label.then(|| pairs.text(false))) {
            texts.push((here, text?));
        }
        if flags & HAS_SIBLING != 0 {
            waiting.push(parent);
        }
        match if flags & ENDS_LINE == 0 { Some(here) } else { waiting.pop() } {
            Some(next) => parent = next,
            None => break,
        }
    }
    // The file names no encoding, and one comment is too short to guess from.
    let encoding = encoding::choose(
        &texts.iter().flat_map(|(_, text)| text.iter().chain(b"\n")).copied().collect::<Vec<_>>(),
        None,
    );
    for (position, text) in texts {
        draft.remark(
            position,
            encoding
                .decode_without_bom_handling(&text)
                .0
                .replace('\r', "")
                .trim_matches(['\0', '\n']),
        );
    }
    Ok(draft)
}
