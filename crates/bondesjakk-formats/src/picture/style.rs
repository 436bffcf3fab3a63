//! How a diagram looks.

use super::figure::Colour;

/// The default is the whole board in colour, with every move numbered.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct DiagramStyle {
    /// Only the part round the stones and labels.
    pub is_cropped: bool,
    /// Black ink on white, for print.
    pub is_black_and_white: bool,
    /// Which stones have numbers.
    pub numbering: Numbering,
}

/// Which stones have numbers. Moves count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    /// No stone.
    None,
    /// This move and those after it have their numbers in the game.
    From(usize),
    /// This move is number 1, the next is number 2, and so on.
    AnewFrom(usize),
}

impl Default for Numbering {
    fn default() -> Self {
        Self::From(1)
    }
}

impl Numbering {
    pub(super) fn number_of(self, move_number: usize) -> Option<usize> {
        match self {
            Self::None => None,
            Self::From(first) => (move_number >= first).then_some(move_number),
            Self::AnewFrom(first) => Some(move_number.checked_sub(first.max(1))? + 1),
        }
    }
}

pub(super) struct Inks {
    pub ground: Colour,
    pub line: Colour,
    /// X's, then O's.
    pub stones: [Colour; 2],
    /// Of the ring round the last move. Without it, that stone has a dot unless it has a number.
    pub last_move: Option<Colour>,
}

pub(super) const BLACK: Colour = [0; 3];
const WHITE: Colour = [0xff; 3];

impl DiagramStyle {
    pub(super) fn inks(self) -> Inks {
        if self.is_black_and_white {
            return Inks { ground: WHITE, line: BLACK, stones: [BLACK, WHITE], last_move: None };
        }
        Inks {
            ground: [0xe9, 0xc6, 0x8b],
            line: [0x6b, 0x4a, 0x1f],
            stones: [[0x1b, 0x1c, 0x20], [0xfb, 0xfb, 0xf7]],
            last_move: Some([0xe5, 0x40, 0x2a]),
        }
    }
}
