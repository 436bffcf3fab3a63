//! Why a command changed nothing.

use bondesjakk_core::Rule;
use swamp_board::{Colour, Place};
use table::{ChangeError, MoveError};

use crate::intent::Intent;

#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    Move(MoveError),
    /// Which of several typed moves it was, from 1. None of them was played.
    TypedMove {
        number: usize,
        why: Box<Refusal>,
    },
    /// A typed move in Swamp names a colour that the hex lacks.
    NoArea(Place, Colour),
    ComputersTurn,
    /// No move has been made yet.
    NotBegun(Intent),
    /// A lesson, a study or the editor has no such thing.
    WrongMode(Intent),
    /// This kind of game has no such thing.
    WrongGame(Intent),
    /// The game's moves or set-up do not allow that rule.
    Rule(Rule, club::Misfit),
    /// The opening rule would not hold on the turned board.
    CannotTurn,
    /// Another window changed the game while the whole tree was being worked on.
    ChangedMeanwhile,
    /// The tree has no move of that side's to ask for.
    NothingToDrill,
    /// A handicap keeps the hints for this seat.
    HelpIsFor(usize),
    /// The players cannot change sides once moves have been made round a handicap's marks.
    ExtraMarksInPlay,
    /// A game on the network has no such thing until it has ended.
    NotOnNetwork,
    /// The seat is at another computer.
    NotYourTurn,
    Halted(crate::halt::Halt),
    /// A game on the network needs a seat for each side, and an unfinished game from an empty board.
    CannotHost,
    /// The game was played at a shared table that is no longer there.
    TableClosed,
    /// A proposal needs everybody at the board.
    NobodyToAsk,
    /// The seats of an offered game do not fit those who sit at the table.
    CannotOffer,
    /// Somebody at the table has a release that has no such thing.
    FriendTooOld,
    /// The invitation is to the table that the window sits at.
    AtThatTable,
    /// It would do nothing, as undo at the start. Views are not told.
    Pointless,
}

impl Refusal {
    pub(crate) fn of_typed_move(self, number: Option<usize>) -> Self {
        match number {
            Some(number) => Self::TypedMove { number, why: Box::new(self) },
            None => self,
        }
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::NoMove => Self::Pointless,
            MoveError::OtherSeat => Self::ComputersTurn,
            MoveError::NotAPlayersMove => Self::WrongMode(Intent::Move),
            MoveError::OtherGame => Self::WrongGame(Intent::Move),
            other => Self::Move(other),
        }
    }
}

impl From<ChangeError> for Refusal {
    fn from(error: ChangeError) -> Self {
        match error {
            ChangeError::Move(error) => error.into(),
            ChangeError::Rule(rule, misfit) => Self::Rule(rule, misfit),
            ChangeError::CannotTurn => Self::CannotTurn,
            ChangeError::ExtraMarksInPlay => Self::ExtraMarksInPlay,
            ChangeError::DoesNotFit => Self::Pointless,
        }
    }
}
