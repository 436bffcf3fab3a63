use swamp_board::Players;

use crate::{Dice, Spot};

/// How many pieces a player has.
pub const PIECES: usize = 3;

/// Where every seat's pieces are.
pub type Pieces = [[Spot; PIECES]; Players::MOST];

/// All that changes during a race.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Standing {
    pub pieces: Pieces,
    pub turn: u32,
    pub dice: Dice,
    pub has_leapt: bool,
    /// The seats that are home, in the order in which they came.
    pub finishers: [Option<u8>; Players::MOST],
    /// The race is over when so many are.
    pub places: u8,
}

impl Standing {
    pub const BEGINNING: Self = Self {
        pieces: [[Spot::Bank; PIECES]; Players::MOST],
        turn: 0,
        dice: Dice::NONE,
        has_leapt: false,
        finishers: [None; Players::MOST],
        places: 1,
    };

    pub fn is_home(&self, seat: usize) -> bool {
        self.pieces[seat] == [Spot::Home; PIECES]
    }

    pub fn is_over(&self) -> bool {
        self.finishers[usize::from(self.places) - 1].is_some()
    }

    /// The seat that has a piece at a spot on the board, and which of its pieces that is.
    pub fn piece_at(&self, spot: Spot) -> Option<(usize, usize)> {
        spot.area()?;
        let index = self.pieces.as_flattened().iter().position(|&piece| piece == spot)?;
        Some((index / PIECES, index % PIECES))
    }
}
