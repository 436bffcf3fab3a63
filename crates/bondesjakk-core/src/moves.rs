//! Moves, why they are refused, and how they end a game.

use crate::{Cell, Foul, Mark, Row};

/// What a player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// The side to move puts its mark in a square.
    Place(Cell),
    /// A side gives up, on its own turn or not.
    Resign(Mark),
    /// A side's clock runs out.
    Timeout(Mark),
    /// The side to move places nothing.
    Pass,
    /// The game ends undecided, as by agreement.
    Draw,
    /// X takes a square that renju forbids, and loses.
    Foul(Cell),
    /// An edit: a mark appears, and the turn stays. No row is judged.
    Add(Cell, Mark),
    /// An edit: this mark goes, and the turn stays.
    Remove(Cell, Mark),
}

impl Move {
    /// The square, if the side to move places its mark.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) | Self::Foul(cell) => Some(cell),
            _ => None,
        }
    }

    /// Whether the other side is to move afterwards.
    pub fn ends_turn(self) -> bool {
        matches!(self, Self::Place(_) | Self::Foul(_) | Self::Pass)
    }

    /// Whether marks come or go outside of play.
    pub fn is_edit(self) -> bool {
        matches!(self, Self::Add(..) | Self::Remove(..))
    }
}

/// Why a move is not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SquareRefusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The square is outside the board.
    #[error("the square is off the board")]
    OffBoard,
    /// The square holds a mark.
    #[error("the square is taken")]
    Occupied,
    /// Renju forbids X the square.
    #[error("renju forbids the move")]
    Forbidden(Foul),
    /// There is no such mark to remove, or no foul on the square.
    #[error("the move does not fit the position")]
    Misfit,
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// This side made a winning row.
    Won(Mark, Row),
    /// This side gave up.
    Resigned(Mark),
    /// This side's clock ran out.
    OutOfTime(Mark),
    /// The side to move has no square left to play, or a [`Move::Draw`] ended the game.
    Draw,
    /// X took this forbidden square.
    Fouled(Cell, Foul),
}

impl Outcome {
    /// Who won; none for a draw.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Won(mark, _) => Some(mark),
            Self::Resigned(mark) | Self::OutOfTime(mark) => Some(mark.opponent()),
            Self::Fouled(..) => Some(Mark::O),
            Self::Draw => None,
        }
    }
}
