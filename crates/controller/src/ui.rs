use std::path::PathBuf;

use bondesjakk_core::{self as five, Cell, Mark, NearMiss, NotationError};

use crate::Table;
use crate::save::{LoadError, SaveError};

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
        matches!(self, Self::Started | Self::Placed { .. } | Self::Ended | Self::Browsed)
    }
}

/// Why a move changed nothing.
#[derive(Debug, Clone, PartialEq)]
pub enum Refused {
    Square { name: String, why: five::Refusal },
    Notation { error: NotationError, example: String },
    GameOver,
    RecordFull,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Problem {
    Load { path: PathBuf, error: LoadError },
    Save { path: PathBuf, error: SaveError },
    Autosave(SaveError),
    Settings(SaveError),
}

#[derive(Debug, Clone, PartialEq, Eq)]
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
    /// The file exists: yes overwrites it.
    Replace(PathBuf),
    /// Something else has written the game's file since it was opened: yes overwrites it.
    ReplaceChanged(PathBuf),
}
