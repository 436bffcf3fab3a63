use std::borrow::Cow;

use bondesjakk_core::{Cell, Rule};

use super::layout::*;
use crate::draft::{ROOT, Step};
use crate::draft_notes::NoteKind;
use crate::encoding::{first_damaged_word, likeliest};
use crate::{Cause, Detail, Draft, Limit, Loss, Place, ReadError, Shape, Tally, TextEncoding};

/// The oldest libraries have no header, and begin with this move.
const CENTRE: u8 = 0x78;
const SQUARES: u8 = 225;

pub fn read_position(bytes: &[u8]) -> Result<Draft, ReadError> {
    let (&count, rest) = bytes
        .split_first()
        .filter(|(count, _)| **count <= SQUARES)
        .ok_or(Cause::NoGame.at(Place::Whole))?;
    let (squares, stray) =
        rest.split_at_checked(count.into()).ok_or(Cause::Truncated.at(Place::Byte(bytes.len())))?;
    let mut draft = Draft::under(Rule::Renju);
    for &square in squares {
        let cell = Cell::new(i32::from(square) % SIDE, SIDE - 1 - i32::from(square) / SIDE);
        draft.push(if square < SQUARES { Step::Mark(cell, None) } else { Step::Pass(None) })?;
    }
    finish(draft, stray)
}

/// Text tools and file transfers leave line ends and padding after the last node.
fn is_padding(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| b"\r\n\0\x1a".contains(byte))
}

fn finish(mut draft: Draft, stray: &[u8]) -> Result<Draft, ReadError> {
    if !is_padding(stray) {
        if draft.nodes.is_empty() {
            return Err(Cause::NoGame.at(Place::Whole));
        }
        draft.lose(Loss::StrayText);
    }
    Ok(draft)
}

pub fn read_library(bytes: &[u8], tally: &mut Tally) -> Result<Draft, ReadError> {
    let start = match bytes {
        _ if bytes.starts_with(MAGIC) => HEADER_BYTES,
        [CENTRE, ..] => 0,
        _ => return Err(Cause::NoGame.at(Place::Whole)),
    };
    let mut reader = Reader {
        bytes,
        at: start,
        draft: Draft { plays_past_fouls: true, ..Draft::under(Rule::Renju) },
        texts: Vec::new(),
        tally,
    };
    let (mut parent, mut waiting) = (ROOT, Vec::new());
    loop {
        let (here, flags) = reader.node(parent, reader.at == start)?;
        if flags & HAS_SIBLING != 0 {
            waiting.push(parent);
        }
        match if flags & ENDS_LINE == 0 { Some(here) } else { waiting.pop() } {
            // A position that is saved as a library just stops.
            Some(_) if flags & ENDS_LINE == 0 && waiting.is_empty() && reader.is_at_end() => break,
            Some(next) => parent = next,
            None => break,
        }
    }
    reader.attach_texts();
    finish(reader.draft, &bytes[reader.at.min(bytes.len())..])
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
    draft: Draft,
    /// Each ends with a zero. They are decoded together, since one is too short to guess from.
    texts: Vec<u8>,
    tally: &'a mut Tally,
}

impl Reader<'_> {
    fn is_at_end(&self) -> bool {
        matches!(self.bytes.get(self.at..), None | Some(b"" | b"\n" | b"\r\n" | b"\x1a"))
    }

    fn pair(&mut self) -> Result<[u8; 2], ReadError> {
        let pair = self.bytes.get(self.at..).and_then(<[u8]>::first_chunk);
        self.at += 2;
        pair.copied().ok_or(Cause::Truncated.at(Place::Byte(self.bytes.len())))
    }

    /// Gives the position after the node, and its flags.
    fn node(&mut self, parent: u32, is_first: bool) -> Result<(u32, u8), ReadError> {
        let [square, flags] = self.pair()?;
        let cell = Cell::new(i32::from(square % 16) - 1, SIDE - 1 - i32::from(square / 16));
        let cell = Some(cell).filter(|_| square != NO_SQUARE);
        if cell.is_some_and(|cell| !self.draft.size.contains(cell)) {
            return Err(Cause::Unexpected(format!("{square:#04x}")).at(Place::Byte(self.at - 1)));
        }
        let has_label = flags & EXTENDED != 0 && self.pair()?[1] & LABEL != 0;
        let here = match cell {
            _ if flags & NO_MOVE != 0 => parent,
            None if is_first => ROOT,
            None => self.draft.add(parent, Step::Pass(None))?,
            Some(cell) => self.draft.add(parent, Step::Mark(cell, None))?,
        };
        if flags & COMMENT != 0 {
            self.text(Some((here, NoteKind::Comment)))?;
        } else if flags & OLD_COMMENT != 0 {
            self.old_comment(here)?;
        }
        if has_label {
            self.text(cell.map(|cell| (parent, NoteKind::label(cell))))?;
        }
        if let (Some(cell), true) = (cell, flags & MARKED != 0) {
            self.draft.label(here, cell, Shape::Triangle.text());
        }
        Ok((here, flags))
    }

    /// `owner` is the position that it belongs to, and as what.
    fn text(&mut self, owner: Option<(u32, NoteKind)>) -> Result<(), ReadError> {
        let rest = self.bytes.get(self.at..).unwrap_or_default();
        let length = rest.iter().position(|&byte| byte == 0);
        let length = 1 + length.ok_or(Cause::Truncated.at(Place::Byte(self.bytes.len())))?;
        self.at += length.next_multiple_of(2);
        if let Some((position, kind)) = owner {
            self.tally.count(Limit::Texts, 1)?;
            self.texts.extend(&rest[..length]);
            self.draft.notes.add(position, kind, "");
        }
        Ok(())
    }

    /// Seven-bit Swedish, with the high bit set on the last letter.
    fn old_comment(&mut self, position: u32) -> Result<(), ReadError> {
        let rest = self.bytes.get(self.at..).unwrap_or_default();
        let length = rest.iter().position(|byte| !byte.is_ascii());
        let length = 1 + length.ok_or(Cause::Truncated.at(Place::Byte(self.bytes.len())))?;
        self.at += length.next_multiple_of(2);
        let letter = |byte: &u8| match char::from(byte & 0x7f) {
            '}' => 'å',
            '{' => 'ä',
            '|' => 'ö',
            ']' => 'Å',
            '[' => 'Ä',
            '\\' => 'Ö',
            other => other,
        };
        self.draft.remark(position, &tidy(&rest[..length].iter().map(letter).collect::<String>()));
        Ok(())
    }

    fn named_code_page(&self) -> Option<TextEncoding> {
        let end =
            self.bytes.get(CODE_PAGE_AT..HEADER_BYTES).filter(|_| self.bytes.starts_with(MAGIC))?;
        let number = end.strip_prefix(&CODE_PAGE_TAG)?.first_chunk()?;
        TextEncoding::from_code_page(u16::from_le_bytes(*number))
    }

    fn attach_texts(&mut self) {
        let named = self.named_code_page().map(TextEncoding::encoding);
        let encoding = named.unwrap_or_else(|| likeliest(&self.texts, None));
        if !self.texts.is_ascii() {
            self.draft.detail(Detail::RenLibEncoding, encoding.name());
        }
        let (texts, has_bad_bytes) = encoding.decode_without_bom_handling(&self.texts);
        if has_bad_bytes {
            self.draft.losses.extend(first_damaged_word(&texts).map(Loss::BadBytes));
        }
        self.draft.notes.fill_in(texts.split('\0').map(tidy));
    }
}

fn tidy(text: &str) -> Cow<'_, str> {
    if !text.contains(['\r', '\n', '\0', HEADLINE_END]) {
        return text.into();
    }
    let lines = text.replace('\r', "").replace(HEADLINE_END, "\n");
    lines.trim_matches(['\0', '\n']).to_owned().into()
}
