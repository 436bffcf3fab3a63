//! Why a command changed nothing.

use bondesjakk_core::{self as five, Mark, NotationError};

use crate::intent::Intent;
use crate::opening::Stage;

/// Why a move changed nothing.
#[derive(Debug, Clone, PartialEq)]
pub enum Refused {
    Square { name: String, why: five::Refusal },
    Notation { error: NotationError, example: String },
    Race(swamp_game::Refusal),
    RaceNotation(String),
    ComputersTurn,
    Opening(Stage),
    NoResigning,
    GameOver,
    RecordFull,
}

/// Every reason. Those beyond [`Refused`] reach a view through [`Ui::refuse`](crate::Ui::refuse).
#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    Plain(Refused),
    /// The club rules refuse a move. The player to act holds `side`.
    Club {
        played: club::Move,
        why: club::Refusal,
        side: Mark,
    },
    /// No move has been made yet.
    NotBegun(Intent),
    /// A lesson, a study or the editor has no such thing.
    WrongMode(Intent),
    /// This kind of game has no such thing.
    WrongGame(Intent),
    /// The game's moves or set-up do not allow that rule.
    Rule(five::Rule, club::Misfit),
    /// The opening rule would not hold on the turned board.
    CannotTurn,
    /// A game on the network has no such thing until it has ended.
    NotOnNetwork,
    /// The seat is at another computer.
    NotYourTurn,
    Halted(crate::session::Halt),
    /// A game on the network needs a seat for each side, and an unfinished game from an empty board.
    CannotHost,
    /// The invitation is to the table that the window sits at.
    AtThatTable,
    /// It would do nothing, as undo at the start. Views are not told.
    Pointless,
}

impl Refusal {
    /// For a view that knows only [`Refused`].
    pub(crate) fn nearest(&self, size: five::BoardSize) -> Option<Refused> {
        match *self {
            Self::Plain(ref refused) => Some(refused.clone()),
            Self::Club { played, why, side } => {
                let stage = match why {
                    club::Refusal::Expected(stage) => Stage::nearest(stage, side),
                    _ => None,
                };
                Some(stage.map_or_else(|| Refused::misfit(played, size), Refused::Opening))
            }
            Self::NotBegun(Intent::Resign)
            | Self::WrongMode(Intent::Resign)
            | Self::WrongGame(Intent::Resign) => Some(Refused::NoResigning),
            _ => None,
        }
    }
}

impl Refused {
    /// For a move that the club rules refuse.
    pub(crate) fn misfit(played: club::Move, size: five::BoardSize) -> Self {
        Self::Square { name: club::move_name(played, size), why: five::Refusal::Misfit }
    }
}

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Self {
        Self::Plain(refused)
    }
}
