use bondesjakk_core::{self as board, Cell};

use crate::stage::Stage;

/// Why a move is not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ClubRefusal {
    /// The board's own rules refuse it.
    #[error(transparent)]
    Board(#[from] board::SquareRefusal),
    /// The opening asks for this instead.
    #[error("the opening asks for something else")]
    Expected(Stage),
    /// It belongs to an opening, and none is under way.
    #[error("there is no opening to make that choice in")]
    NoOpening,
    /// The square is offered already.
    #[error("the square is already offered")]
    OfferedTwice,
    /// The marks' symmetry makes it the same move as this earlier offer.
    #[error("the offer mirrors another")]
    Mirrors(Cell),
    /// Only an offered square can be kept.
    #[error("the square is not offered")]
    NotOffered,
    /// An offer of a draw stands, or this side's was just turned down.
    #[error("a draw has just been offered")]
    DrawJustOffered,
    /// There is no offer of a draw to answer.
    #[error("no draw is offered")]
    NoDrawOffered,
}
