//! The land round Swamp's board.

use ecolor::Color32;

use crate::palette::rgb;
use crate::{Drawing, drawing};

/// Each with its middle and its size, in hex sides from the middle of the board. None is near a bank.
pub const SCENERY: [(Drawing, [f32; 2], f32); 12] = [
    (drawing!("swamp/willow"), [-4.65, -4.6], 1.6),
    (drawing!("swamp/dragonfly"), [4.6, -4.1], 0.9),
    (drawing!("swamp/bulrushes"), [-4.7, 4.5], 1.4),
    (drawing!("swamp/log"), [4.8, 4.5], 1.4),
    (drawing!("swamp/bulrushes"), [6.5, -2.9], 1.6),
    (drawing!("swamp/water-lily"), [-6.3, 1.9], 1.2),
    (drawing!("swamp/dragonfly"), [-6.9, -1.3], 1.1),
    (drawing!("swamp/willow"), [7.2, 2.0], 2.0),
    (drawing!("swamp/log"), [-7.7, 4.2], 1.4),
    (drawing!("swamp/water-lily"), [1.9, -6.3], 1.2),
    (drawing!("swamp/bulrushes"), [-1.6, 6.6], 1.5),
    (drawing!("swamp/bulrushes"), [-8.4, -3.4], 1.6),
];

/// The land's colour, and the pond's.
pub fn ground(dark: bool) -> [Color32; 2] {
    if dark { [0x1b2f2b, 0x27423c] } else { [0xb9d592, 0xcfe6bd] }.map(rgb)
}
