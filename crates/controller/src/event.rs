//! What a view is told.

use std::path::PathBuf;

use bondesjakk_core::{Cell, Mark, NearMiss};
use bondesjakk_engine::ProgramError;
use bondesjakk_formats::Loss;
use network::InvitationError;
use protocol::{Topic, Verdict};
use save_file::{LoadError, SaveError};
use table::{Act, Stride};

use crate::online::{ChatLine, State};
use crate::refusal::Refusal;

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
    Hinted(Act),
    /// A step of club play that is not a plain mark, such as a swap, an offer or a pass.
    Stepped {
        seat: usize,
        played: club::Move,
    },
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
    Refused(Refusal),
    Saved(PathBuf),
    SettingsChanged,
    Library(LibraryEvent),
    Online(OnlineEvent),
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
                | Self::Stepped { .. }
                | Self::Ended
                | Self::Browsed
        )
    }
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LibraryEvent {
    /// A command failed, or a fault has begun. Play goes on.
    Failed(library::Error),
    Imported {
        added: u32,
        duplicates: u32,
        skipped: u32,
    },
    ImportCancelled,
    /// So many of the games that were exported did not fit the format, and are not in the file.
    LeftOut(u32),
}

#[derive(Debug, Clone, PartialEq)]
pub enum OnlineEvent {
    State(State),
    /// The first invitation to this table.
    Invitation(String),
    BadInvitation(InvitationError),
    Knocked {
        name: String,
    },
    Proposal {
        topic: Topic,
        seat: usize,
        verdict: Verdict,
        is_ours: bool,
    },
    Said(ChatLine),
    /// The game had moved on when our move arrived.
    NotPlayed,
    /// Another game has taken the place of an unfinished one, which can be resumed.
    PutAside,
    /// Play goes on, but would not outlast the window.
    NotStored(SaveError),
}
