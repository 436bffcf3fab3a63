//! Swamp's five colours as mud, reeds, moss, water and stones.

use ecolor::Color32;
use swamp_board::Colour;

use crate::palette::rgb;
use crate::{Drawing, drawing};

/// The part of a terrain's drawing that holds its emblem.
pub const EMBLEM: f32 = 0.3;
/// The side of a terrain's drawing, in hex sides. Any area fits in it.
pub const PATCH: f32 = 2.0;

/// The ground colour of a terrain's drawing.
pub fn fill(colour: Colour) -> Color32 {
    rgb([0xc4503a, 0xf5d24e, 0x86cb62, 0x4aa3e4, 0xf6f3ea][colour.index()])
}

/// An emblem in the middle, and a pattern round it that shows when a frog sits on the emblem.
pub fn drawing(colour: Colour) -> Drawing {
    match colour {
        Colour::Red => drawing!("swamp/mud"),
        Colour::Yellow => drawing!("swamp/reeds"),
        Colour::Green => drawing!("swamp/moss"),
        Colour::Blue => drawing!("swamp/water"),
        Colour::White => drawing!("swamp/stones"),
    }
}
