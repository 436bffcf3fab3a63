use std::path::PathBuf;

use bondesjakk_core::{self as five, Cell, Mark, NearMiss, NotationError};
use bondesjakk_formats::{Export, Loss};

use crate::save::{LoadError, SaveError};
use crate::{Choice, Collection, Decision, ProgramError, Stage, Table};

/// A view, as the controller sees it. Neither call may block.
pub trait Ui {
    /// Something happened; `table` is as it stands afterwards.
    fn tell(&mut self, event: Event, table: &Table);

    /// The answer comes back as [`Command::Answer`](crate::Command::Answer).
    fn ask(&mut self, question: Question);
}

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

#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    /// Unsaved work is about to go: yes saves it, no drops it.
    SaveFirst,
    FileToOpen {
        folder: Option<PathBuf>,
    },
    FileToSave {
        folder: Option<PathBuf>,
        name: String,
    },
    ProgramToAdd,
    FileToExport {
        folder: Option<PathBuf>,
        name: String,
        format: Export,
    },
    WhichGame(Collection),
    /// The file exists: yes overwrites it.
    Replace(PathBuf),
    /// Something else has written the game's file since it was opened: yes overwrites it.
    ReplaceChanged(PathBuf),
}
