//! What a view is told.

use std::path::PathBuf;

use bondesjakk_engine::ProgramError;
use bondesjakk_formats::Loss;
use network::InvitationError;
use protocol::{Offer, Topic, Verdict};
use save_file::{LoadError, MergeFailure, MergeSummary, SaveError};
use store::{ChatLine, StoreError, StoreNotice};
use table::{Act, Change, MoveSummary, Played, Player};

use crate::books::BookFailure;
use crate::online_status::{Knock, State};
use crate::refusal::Refusal;

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// Another game is on the table.
    Started,
    /// A change to the table that is shown. Its clocks tick unannounced.
    Changed(Change),
    /// The board shows another position, as in the editor or when another window has moved.
    PositionShown,
    /// The person to move in Swamp has rolled.
    DiceRolled,
    Hinted(Act),
    Reviewed,
    /// The rating that a game has given. Both are stored.
    Rated(coach::Rating),
    /// What the game that has just started lost on its way in.
    Imported(Vec<Loss>),
    Merged(Box<MergeSummary>),
    Exported {
        path: PathBuf,
        losses: Vec<Loss>,
    },
    /// Text for the clipboard.
    Copied {
        text: String,
        losses: Vec<Loss>,
    },
    ProgramAdded(PathBuf),
    /// A move of a study would have ended a game that is being played.
    EndingLeftOut,
    Refused(Refusal),
    Saved(PathBuf),
    /// What has left the table is among the user's games: changes that its file lacks, or a position from the editor.
    KeptInMyGames,
    SettingsChanged,
    Library(LibraryEvent),
    Online(OnlineEvent),
    Problem(Problem),
    /// Everything is stored, and the view may close.
    Quit,
}

impl Event {
    /// Whether the board or the players must be drawn again.
    pub fn changes_position(&self) -> bool {
        match self {
            Self::Changed(change) => {
                change.changes_position() || matches!(change, Change::Named { .. })
            }
            other => matches!(other, Self::Started | Self::PositionShown),
        }
    }

    /// The moves, if that is what happened.
    pub fn played(&self) -> Option<&Played> {
        if let Self::Changed(Change::Played(played)) = self { Some(played) } else { None }
    }

    pub fn move_summary(&self) -> Option<&MoveSummary> {
        Some(&self.played()?.summary)
    }

    pub fn ends_game(&self) -> bool {
        self.played().is_some_and(|played| played.ends_game)
    }

    /// Whether the position changed by something other than a move, such as undo or another game.
    pub fn is_jump(&self) -> bool {
        self.changes_position()
            && !matches!(
                self,
                Self::Changed(Change::Played(_) | Change::Named { .. } | Change::Seated(_))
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
    /// With the name of the book or its file.
    Book {
        name: String,
        failure: BookFailure,
    },
    Paste(LoadError),
    /// Of a file, or else of pasted text.
    Merge {
        path: Option<PathBuf>,
        failure: MergeFailure,
    },
    Copy(SaveError),
    /// The store has begun to fail. Play goes on, and what is played is stored when that is possible again.
    StoreFault(StoreError),
    /// The store could not do what the user asked for.
    StoreRefused(StoreError),
    StoreNotice(StoreNotice),
    Settings(SaveError),
    Program {
        path: PathBuf,
        error: ProgramError,
    },
    /// Another engine has failed at a review.
    Analyst {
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
    /// A search, an import or a deletion failed.
    Failed(library::Error),
    Imported {
        added: u32,
        duplicates: u32,
        annotated: u32,
        skipped: u32,
    },
    ImportCancelled,
    /// The game that was to be opened has been deleted since it was found.
    GameGone,
    /// So many of the games that were exported did not fit the format, and are not in the file.
    LeftOut(u32),
}

#[derive(Debug, Clone, PartialEq)]
pub enum OnlineEvent {
    State(State),
    /// The first invitation to this table.
    Invitation(String),
    BadInvitation(InvitationError),
    /// The invitation is to the table that we are at.
    AlreadySeated,
    LeftInOtherWindow,
    Knocked(Knock),
    /// Somebody came with the invitation, but their release does not know the table's game.
    TurnedAwayAsTooOld,
    Proposal {
        topic: Topic,
        /// None for a host at whose computer nobody plays.
        seat: Option<usize>,
        offer: Option<Box<Offer>>,
        verdict: Verdict,
        is_ours: bool,
    },
    Said(ChatLine),
    /// The game had moved on when our move arrived.
    NotPlayed,
    /// Another game has taken the place of an unfinished one, which can be resumed.
    PutAside,
    /// Something was said while the window showed another game.
    UnreadChat,
    /// From a shared game that the window does not show.
    InOtherGame {
        players: Vec<Player>,
        news: OtherGameNews,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OtherGameNews {
    OurTurn,
    Ended,
    Said(ChatLine),
    NotPlayed,
    /// Somebody has left it for good.
    Left,
}

impl OnlineEvent {
    /// Whether it waits for an answer from this computer.
    pub fn asks_us(&self) -> bool {
        matches!(
            self,
            Self::Knocked(_) | Self::Proposal { verdict: Verdict::Open, is_ours: false, .. }
        )
    }

    /// Whether a friend has come, left, answered or said something.
    pub fn speaks_to_us(&self) -> bool {
        match self {
            Self::Said(line) => !line.is_ours,
            Self::InOtherGame { .. } => true,
            Self::State(state) => matches!(state, State::Connected | State::Closed(_)),
            Self::Proposal { verdict, is_ours, .. } => {
                *is_ours && matches!(verdict, Verdict::Agreed | Verdict::Declined)
            }
            Self::Invitation(_)
            | Self::BadInvitation(_)
            | Self::AlreadySeated
            | Self::LeftInOtherWindow
            | Self::Knocked(_)
            | Self::NotPlayed
            | Self::UnreadChat
            | Self::TurnedAwayAsTooOld
            | Self::PutAside => false,
        }
    }
}
