//! Everything between the models and a view: commands, undo, files, autosave and settings.
//!
//! A view sends [`Command`]s to the [`Controller`], reads the [`Table`] to draw it, and hears what
//! happened through the [`Ui`] trait. A view written against a release keeps working: a new topic
//! gets command and event types of its own, and a method on [`Ui`] with a default.

pub mod archive;
mod club_topic;
mod command;
mod controller;
mod document;
mod event;
mod games;
mod household;
mod intent;
mod job;
mod library_topic;
mod network_topic;
pub mod online;
mod player;
mod preferences;
mod progress;
mod question;
mod recorder;
mod refusal;
pub mod save;
mod session;
mod settings;
mod standing;
mod storage;
mod study_topic;
mod table;
mod ui;

pub use bondesjakk_engine::ProgramError;
pub use club_topic::ClubCommand;
pub use command::{Command, MAX_COMMENT_CHARS, ModeCommand, Study};
pub use controller::Controller;
pub use event::{Event, Problem, Stride};
pub use games::{Act, Ending, FullGame, GameKind, MoveError};
pub use household::{GAMES_A_PAGE, Household, Score, Shelf, ShelvedGame};
pub use intent::Intent;
pub use job::Wake;
pub use library_topic::{LibraryCommand, LibraryEvent};
pub use network_topic::{NetworkCommand, NetworkEvent};
pub use player::{Control, MAX_NAME_CHARS, Player};
pub use progress::{Achievement, Progress, today};
pub use question::{Answer, Collection, Question};
pub use recorder::Recorder;
pub use refusal::Refusal;
pub use session::{Attempt, Guess, Guessing, Halt, ModeKind, Solving};
pub use settings::{
    ANALYSIS_LINES, Look, PANEL_WIDTHS, Preference, Setting, Settings, TEXT_SIZES, Theme,
    WindowPlace,
};
pub use storage::{Folders, LeftGame, LeftGameEntry};
pub use study_topic::{MAX_DETAIL_CHARS, MAX_LABEL_CHARS, StudyCommand};
pub use table::{Details, Table, TimeControl};
pub use ui::Ui;
