//! The frogs. Each player's has a colour and a hat, so that nothing rests on hue alone.

use std::sync::LazyLock;

use ecolor::Color32;
use swamp_board::Players;

use crate::palette::rgb;
use crate::{Drawing, drawing};

/// Each seat's colour, dark enough for a line on any ground.
pub const SEATS: [Color32; Players::MOST] =
    [rgb(0x7a42b5), rgb(0xd2620f), rgb(0x0b8085), rgb(0xd24790)];
const SKINS: [&str; Players::MOST] = ["#9b5fd6", "#f58220", "#12a5a8", "#f26bb0"];
const HATS: [&str; Players::MOST] = ["first", "second", "third", "fourth"];
const POSES: [&str; 4] = ["sitting", "hopping", "surprised", "cheering"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Sitting,
    Hopping,
    Surprised,
    Cheering,
}

/// By seat and pose. A later rule wins over an earlier one.
static STYLE_SHEETS: LazyLock<[[String; 4]; Players::MOST]> = LazyLock::new(|| {
    std::array::from_fn(|seat| {
        let (skin, shade, hat) = (SKINS[seat], &SEATS[seat].to_hex()[..7], HATS[seat]);
        POSES.map(|pose| {
            format!(
                ".first,.sitting{{display:none}} .{hat},.{pose}{{display:inline}} \
                 .skin{{fill:{skin}}} .shade{{fill:{shade}}}"
            )
        })
    })
});

pub fn frog(seat: usize, pose: Pose) -> Drawing {
    Drawing { style_sheet: &STYLE_SHEETS[seat][pose as usize], ..drawing!("swamp/frog") }
}

/// A drawing with the classes `skin` and `shade`, in a seat's colour.
pub fn in_colour_of(seat: usize, drawing: Drawing) -> Drawing {
    Drawing { style_sheet: &STYLE_SHEETS[seat][0], ..drawing }
}
