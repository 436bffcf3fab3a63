//! The texts of a page's positions. A library may have one on each of millions, so they share one
//! string in place of an allocation each.

use std::fmt::Write;
use std::iter::from_fn;
use std::ops::Range;

/// A short text on one place of the board, in one position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    /// In the game's own notation.
    pub place: String,
    /// What stands there.
    pub text: String,
}

impl Label {
    /// `text` on `place`.
    pub fn new(place: String, text: String) -> Self {
        Self { place, text }
    }
}

/// At most one text for each slot.
#[derive(Debug, Clone, Default)]
pub(crate) struct SlotTexts {
    /// In the order of their slots.
    spans: Vec<Span>,
    all: String,
    /// How much of `all` belongs to texts that have been replaced.
    unused: usize,
}

#[derive(Debug, Clone, Copy)]
struct Span {
    slot: u16,
    start: u32,
    end: u32,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl SlotTexts {
    pub fn get(&self, slot: u16) -> Option<&str> {
        self.all.get(self.spans[self.find(slot).ok()?].range())
    }

    /// The length of all the texts together.
    pub fn bytes(&self) -> usize {
        self.all.len() - self.unused
    }

    /// An empty text removes the slot's.
    pub fn set(&mut self, slot: u16, text: &str) {
        if let Ok(index) = self.find(slot) {
            self.unused += self.spans.remove(index).range().len();
        }
        if !text.is_empty() {
            self.extend(slot, |all| all.push_str(text));
        }
    }

    /// Adds what `write` writes to the end of the slot's text.
    pub fn extend(&mut self, slot: u16, write: impl FnOnce(&mut String)) {
        if self.unused > self.all.len() / 2 {
            self.compact();
        }
        let end = self.all.len() as u32;
        let index = self.find(slot).unwrap_or_else(|index| {
            self.spans.insert(index, Span { slot, start: end, end });
            index
        });
        let span = &mut self.spans[index];
        if span.end != end {
            self.unused += span.range().len();
            self.all.extend_from_within(span.range());
            span.start = end;
        }
        write(&mut self.all);
        span.end = self.all.len() as u32;
    }

    fn find(&self, slot: u16) -> Result<usize, usize> {
        self.spans.binary_search_by_key(&slot, |span| span.slot)
    }

    fn compact(&mut self) {
        let mut all = String::with_capacity(self.bytes());
        for span in &mut self.spans {
            let start = all.len() as u32;
            all.push_str(&self.all[span.range()]);
            (span.start, span.end) = (start, all.len() as u32);
        }
        (self.all, self.unused) = (all, 0);
    }
}

/// Each part follows its length, since a text may hold any character.
pub(crate) fn write_label(to: &mut String, place: &str, text: &str) {
    let _ = write!(to, "{} {place}{} {text}", place.len(), text.len());
}

/// Reads what [`write_label`] has written.
pub(crate) fn read_labels(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut part = move || {
        let (length, after) = rest.split_once(' ')?;
        let (part, after) = after.split_at_checked(length.parse().ok()?)?;
        rest = after;
        Some(part)
    };
    from_fn(move || Some((part()?, part()?)))
}
