//! A head start for one player: extra marks, help, or both.

use bondesjakk_core::{Mark, Setup};
use club::Opening;

/// What one player gets in five-in-a-row. Such a game is never rated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Handicap {
    pub seat: usize,
    /// How many of the player's marks are on the board before X begins.
    pub marks: u8,
    /// Whether this player gets hints and sees the threats, and the other does not.
    pub help: bool,
}

/// Why a game cannot have a handicap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HandicapError {
    OtherGame,
    NoSuchPlayer,
    /// Neither marks nor help.
    GivesNothing,
    TooManyMarks,
    SmallBoard,
    /// With three in a row, one extra mark wins.
    ShortRow,
    /// An opening rule needs an empty board.
    OpeningRule,
    /// The board does not begin with just those marks, and X to move.
    OtherMarks,
}

impl Handicap {
    pub const MAX_MARKS: u8 = 4;
    /// The smallest board and the shortest winning row that can have extra marks.
    pub const MIN_SIDE: u32 = 7;
    pub const MIN_LENGTH: u8 = 4;

    /// Whether such a game can begin with extra marks. Any game can have help.
    pub fn check_marks_fit(setup: Setup, opening: Opening) -> Result<(), HandicapError> {
        if setup.size().side().is_some_and(|side| side < Self::MIN_SIDE) {
            Err(HandicapError::SmallBoard)
        } else if setup.length() < Self::MIN_LENGTH {
            Err(HandicapError::ShortRow)
        } else if opening != Opening::Free {
            Err(HandicapError::OpeningRule)
        } else {
            Ok(())
        }
    }

    pub(crate) fn check(self, game: &club::Game) -> Result<(), HandicapError> {
        let position = game.position();
        match self {
            Self { seat: 2.., .. } => Err(HandicapError::NoSuchPlayer),
            Self { marks: 0, help: false, .. } => Err(HandicapError::GivesNothing),
            Self { marks: 0, .. } => Ok(()),
            Self { marks, .. } if marks > Self::MAX_MARKS => Err(HandicapError::TooManyMarks),
            _ => Self::check_marks_fit(position.board().setup(), position.rules().opening),
        }
    }

    /// The side that the player begins with.
    pub(crate) fn side(self) -> Mark {
        Mark::ALL[self.seat]
    }
}
