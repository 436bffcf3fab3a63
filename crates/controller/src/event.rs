//! What a view is told.

use std::path::PathBuf;

use bondesjakk_core::{Cell, Mark, NearMiss};
use bondesjakk_engine::ProgramError;
use bondesjakk_formats::Loss;

use crate::opening::Decision;
use crate::refusal::Refused;
use crate::save::{LoadError, SaveError};

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// Another game is on the table.
    Started,
    Placed {
        mark: Mark,
        cell: Cell,
    },
    /// The mark just placed made a long enough row that does not win.
    NearMiss(NearMiss),
    /// Moves in Swamp.
    Raced(Vec<Stride>),
    Hinted(Choice),
    /// The player who is now in this seat has made a choice in the opening.
    Decided(usize, Decision),
    Reviewed,
    Rated(coach::Rating),
    /// What the game that has just started lost on its way in.
    Imported(Vec<Loss>),
    Exported {
        path: PathBuf,
        losses: Vec<Loss>,
    },
    /// Text for the clipboard.
    Copied {
        text: String,
        losses: Vec<Loss>,
    },
    /// The players have changed.
    Seated,
    ProgramAdded(PathBuf),
    /// The move just made ended the game.
    Ended,
    /// Undo, redo or a jump changed the position.
    Browsed,
    Refused(Refused),
    Saved(PathBuf),
    SettingsChanged,
    Problem(Problem),
    /// Everything is stored, and the view may close.
    Quit,
}

impl Event {
    pub fn changes_position(&self) -> bool {
        matches!(
            self,
            Self::Started
                | Self::Placed { .. }
                | Self::Raced(_)
                | Self::Seated
                | Self::Decided(..)
                | Self::Ended
                | Self::Browsed
        )
    }
}

/// A move in Swamp, with what the position after it no longer shows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stride {
    pub seat: usize,
    pub played: swamp_game::Move,
    /// The seat whose piece changed places with the one that stepped.
    pub displaced: Option<usize>,
    pub first_of_turn: bool,
}

/// What a computer would play.
#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Square(Cell),
    Decision(Decision),
    /// The start, or the rest of the turn.
    Turn(Vec<swamp_game::Move>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Problem {
    Load {
        path: PathBuf,
        error: LoadError,
    },
    Save {
        path: PathBuf,
        error: SaveError,
    },
    Paste(LoadError),
    Copy(SaveError),
    Autosave(SaveError),
    Settings(SaveError),
    Program {
        path: PathBuf,
        error: ProgramError,
    },
    /// The game names a program that the user has not added.
    UnknownProgram(PathBuf),
    /// An earlier run panicked, and wrote this log.
    Crashed(PathBuf),
}
