//! The inks of the five-in-a-row board.

use ecolor::Color32;
use settings::Look;

use crate::palette::rgb;

pub struct Colours {
    pub ground: Color32,
    pub line: Color32,
    pub label: Color32,
    /// X, then O.
    pub marks: [Color32; 2],
    pub highlight: Color32,
    pub forbidden: Color32,
    pub cursor: Color32,
}

pub fn colours(look: Look, dark: bool) -> Colours {
    let [ground, line, label, x, o, highlight, forbidden, cursor] = match (look, dark) {
        (Look::Paper, false) => {
            [0xfffdf7, 0xbccfe0, 0x66768a, 0x1f56a8, 0xcf4326, 0xffd83d, 0x8a3fa0, 0x1f6b57]
        }
        (Look::Paper, true) => {
            [0x242932, 0x414c5c, 0x97a3b5, 0x7db7ff, 0xff9573, 0xb59a2e, 0xd9a0f0, 0x6fcfae]
        }
        (Look::Wood, false) => {
            [0xe3b873, 0x6b4a1f, 0x553914, 0x16171a, 0xfafaf6, 0xe5402a, 0xb3200f, 0x0f5c47]
        }
        (Look::Wood, true) => {
            [0xa87e48, 0x412b10, 0x241705, 0x16171a, 0xf2f2ec, 0xf04a30, 0x780d00, 0xb5ffe3]
        }
    }
    .map(rgb);
    Colours { ground, line, label, marks: [x, o], highlight, forbidden, cursor }
}
