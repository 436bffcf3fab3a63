use bondesjakk_core::Cell;

use crate::eval::SCALE;
use crate::search::score;

/// How good a move is for the side that makes it. A higher score is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / SCALE).exp())
    }

    /// The evaluation, with 200 points to a step in log-odds. It says little once the game is decided.
    pub fn points(self) -> i32 {
        self.0
    }

    /// The moves of both sides up to the five, if the search sees the game decided.
    pub fn plies_to_end(self) -> Option<u32> {
        score::plies(self.0)
    }

    /// Whether the game is decided against every defence, and not only the likely ones.
    pub fn is_proved(self) -> bool {
        score::is_proved(self.0)
    }
}

/// A move and what is expected to follow.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Variation {
    /// Never empty.
    pub moves: Vec<Cell>,
    /// For the side that makes the first move.
    pub score: Score,
}

/// What a search has found.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The best first. Empty only if there is no legal move.
    pub variations: Vec<Variation>,
    /// The last iteration that was completed.
    pub depth: u32,
    /// The moves that were made, on all threads.
    pub nodes: u64,
}

impl Analysis {
    /// The move to play.
    pub fn best(&self) -> Option<Cell> {
        self.variations.first()?.moves.first().copied()
    }
}
