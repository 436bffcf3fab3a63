//! "Can you find the block?"

use bondesjakk_core::{Cell, Position, Threat};
use coach::review::PlainMistake;

use super::starred_move;
use crate::overlay::{Hand, Overlay};

/// After so many wrong squares the board hints, and after one more it shows the answer.
const TRIES_BEFORE_HINT: u8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quiz {
    Asking {
        wrong_tries: u8,
    },
    Blocked(Cell),
    /// The square wins before the opponent can.
    Won(Cell),
    Revealed,
}

impl Default for Quiz {
    fn default() -> Self {
        Self::Asking { wrong_tries: 0 }
    }
}

impl Quiz {
    pub fn after(self, answer: Cell, mistake: &PlainMistake) -> Self {
        match self {
            Self::Asking { .. } if mistake.blocks.contains(&answer) => Self::Blocked(answer),
            Self::Asking { .. } if mistake.wins.contains(&answer) => Self::Won(answer),
            Self::Asking { wrong_tries: TRIES_BEFORE_HINT.. } => Self::Revealed,
            Self::Asking { wrong_tries } => Self::Asking { wrong_tries: wrong_tries + 1 },
            answered => answered,
        }
    }

    /// The square that gets the player's mark, once the question is settled.
    pub fn answer(self, mistake: &PlainMistake) -> Option<Cell> {
        match self {
            Self::Asking { .. } => None,
            Self::Blocked(cell) | Self::Won(cell) => Some(cell),
            // Where the opponent would go is the block that is easiest to understand.
            Self::Revealed => {
                let mut blocks = mistake.blocks.iter().copied();
                blocks.clone().find(|cell| mistake.threat.squares.contains(cell)).or(blocks.next())
            }
        }
    }

    /// `position` is the one before the mistake.
    pub fn overlay(self, mistake: &PlainMistake, position: &Position) -> Overlay {
        if let Some(answer) = self.answer(mistake) {
            return starred_move::overlay(position, answer, &mistake.threat.marks);
        }
        let is_hinted = matches!(self, Self::Asking { wrong_tries: TRIES_BEFORE_HINT.. });
        let squares = if is_hinted { mistake.blocks.clone() } else { Vec::new() };
        let hinted = Self::Revealed.answer(mistake).filter(|_| is_hinted);
        Overlay {
            hand: hinted.map(|cell| Hand { cell, distance: 0.0, strength: 1.0 }),
            shape: mistake.threat.marks.clone(),
            threat: Some(Threat { squares, ..mistake.threat.clone() }),
            ..Overlay::default()
        }
    }
}
