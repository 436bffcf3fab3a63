use bondesjakk_core::Cell;
use serde::{Deserialize, Serialize};

/// Stands for a book's problems, so that the same book has the same key however it was saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BookKey(pub i64);

/// How the side to move must win. A threat is a four, or a move after which one would win by fours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Every move is a four (VCF).
    Fours,
    /// Every move is a threat (VCT).
    Threats,
    /// Two threats at most, and then only fours, which count as the third move. A threat that
    /// blocks a four is not counted.
    ThreeMoves,
    /// With at most this many marks, the five included. Any move is allowed.
    Marks(u8),
    /// By force, in any way.
    Win,
}

/// What a book asks of the pupil in one problem.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Terms {
    pub book: BookKey,
    pub goal: Goal,
    /// The composer's moves for both sides, as far as the file has them. They are trusted.
    pub line: Vec<Cell>,
}
