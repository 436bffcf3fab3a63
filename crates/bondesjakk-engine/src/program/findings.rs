//! What another engine says of a position.

use bondesjakk_core::Cell;

/// A forced result that a search reports and nobody has proved. The number is the winner's moves,
/// if the engine gave it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// The side in question wins.
    Wins(Option<usize>),
    /// The other side wins.
    Loses(Option<usize>),
}

/// A move and what another engine expects to follow.
#[derive(Debug, Clone, PartialEq)]
pub struct ProgramLine {
    /// Legal, and never empty.
    pub moves: Vec<Cell>,
    /// The expected result for the side that makes the first move, from 0 to 1.
    pub chance: f32,
    /// For the same side.
    pub claim: Option<Claim>,
}

/// What another engine's search has found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ProgramAnalysis {
    /// The best first. Empty if it has named no value, as for a move from its book.
    pub lines: Vec<ProgramLine>,
    /// In its own terms; 0 if it has named none.
    pub depth: u32,
    /// Likewise.
    pub nodes: u64,
    /// The move that it ended with, if that is legal and was not left out.
    pub played: Option<Cell>,
}
