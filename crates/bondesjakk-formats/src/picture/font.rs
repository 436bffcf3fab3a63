//! The one font, and texts that must fit a width.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use damascene_fonts_inter::INTER_VARIABLE;
use icu_normalizer::ComposingNormalizerBorrowed;

use crate::{Excerpt, Loss};

pub(super) static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(INTER_VARIABLE).expect("the built-in font is sound"));

/// Whether PNG, GIF and PDF have all of its letters.
pub fn can_print(text: &str) -> bool {
    plain(text).chars().all(has)
}

pub(super) fn has(letter: char) -> bool {
    FONT.glyph_id(letter).0 != 0
}

/// Names the letters that the font lacks, if any.
pub(super) fn losses<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Loss> {
    let letters: BTreeSet<char> = texts.into_iter().flat_map(str::chars).collect();
    let missing = letters.into_iter().filter(|&letter| !has(letter));
    Vec::from_iter(Excerpt::list(missing).map(Loss::Letters))
}

pub(super) fn units_per_em() -> f32 {
    FONT.units_per_em().unwrap_or(1000.0)
}

/// At a height of 1.
pub(super) fn advance(letter: char) -> f32 {
    FONT.h_advance_unscaled(FONT.glyph_id(letter)) / units_per_em()
}

pub(super) fn width(text: &str, height: f32) -> f32 {
    height * text.chars().map(advance).sum::<f32>()
}

/// On one line, and with each accent joined to its letter, since letters are set one by one.
fn plain(text: &str) -> String {
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(text);
    let words = composed.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Breaks between words where it can. A text that needs more lines ends in `…`.
pub(super) fn lines(text: &str, height: f32, room: f32, most_lines: usize) -> Vec<String> {
    let text = plain(text);
    let (mut rest, mut lines) = (text.as_str(), Vec::new());
    while !rest.is_empty() && lines.len() < most_lines {
        let mut end = fitting_length(rest, room / height);
        let is_cut = end < rest.len() && lines.len() + 1 == most_lines;
        if is_cut {
            end = fitting_length(rest, room / height - advance('…'));
        }
        if end < rest.len() && !rest[end..].starts_with(' ') {
            end = rest[..end].rfind(' ').unwrap_or(end);
        }
        lines.push(format!("{}{}", &rest[..end], if is_cut { "…" } else { "" }));
        rest = rest[end..].trim_start();
    }
    lines
}

/// In bytes, and at least one letter. `room` is in heights of the text.
fn fitting_length(text: &str, room: f32) -> usize {
    let mut taken = 0.0;
    let first_outside = text.char_indices().find(|&(index, letter)| {
        taken += advance(letter);
        index > 0 && taken > room
    });
    first_outside.map_or(text.len(), |(index, _)| index)
}
