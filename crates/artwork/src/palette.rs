//! The colours of panels and buttons, and a few that drawings share.

use ecolor::Color32;
use store::COLOURS;

pub const GOLD: Color32 = rgb(0xffc933);
/// The line round every drawing of the farm.
pub const OUTLINE: Color32 = rgb(0x4a2b1c);

pub struct Palette {
    /// Behind the board.
    pub backdrop: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub accent_wash: Color32,
    /// Behind a win.
    pub gold_wash: Color32,
    /// Behind a loss, and a kind word.
    pub sky_wash: Color32,
    pub warning: Color32,
    /// Where the keyboard is. Nothing else has this colour, so it is never taken for a choice.
    pub focus: Color32,
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const LIGHT: Palette = Palette {
    backdrop: rgb(0xe6e1d6),
    panel: rgb(0xf7f5f0),
    card: rgb(0xffffff),
    control: rgb(0xeae6dc),
    hovered: rgb(0xded9cc),
    outline: rgb(0xd6d0c2),
    text: rgb(0x25282c),
    weak_text: rgb(0x666660),
    accent: rgb(0x1f6b57),
    on_accent: rgb(0xffffff),
    accent_wash: rgb(0xd9ebe3),
    gold_wash: rgb(0xffeeb8),
    sky_wash: rgb(0xdfebf8),
    warning: rgb(0xb3321f),
    focus: rgb(0x1d5fd6),
};

pub const DARK: Palette = Palette {
    backdrop: rgb(0x15171b),
    panel: rgb(0x1f2227),
    card: rgb(0x292d34),
    control: rgb(0x343942),
    hovered: rgb(0x424853),
    outline: rgb(0x3b404a),
    text: rgb(0xe9e8e4),
    weak_text: rgb(0xa3a7ae),
    accent: rgb(0x6fcfae),
    on_accent: rgb(0x0e241d),
    accent_wash: rgb(0x25443c),
    gold_wash: rgb(0x4d3f16),
    sky_wash: rgb(0x26374d),
    warning: rgb(0xff9482),
    focus: rgb(0x8fb9ff),
};

/// Dark enough for white letters.
const PROFILE_COLOURS: [u32; COLOURS as usize] =
    [0xc93a3a, 0xc2610c, 0x9a7b00, 0x2f8540, 0x0b7d85, 0x2563c9, 0x7a3db8, 0xc23a86];

pub fn profile_colour(colour: u8) -> Color32 {
    rgb(PROFILE_COLOURS[usize::from(colour % COLOURS)])
}
