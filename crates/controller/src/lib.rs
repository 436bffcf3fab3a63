//! Everything between the models and a view: commands, undo, files, autosave and settings.
//!
//! A view sends [`Command`]s to the [`Controller`], reads the [`Table`] to draw it, and hears what
//! happened through the [`Ui`] trait.

pub mod archive;
mod command;
mod controller;
mod document;
mod event;
mod household;
mod intent;
mod job;
pub mod online;
mod options;
mod preferences;
mod progress;
mod question;
mod recorder;
mod refusal;
mod session;
mod settings;
mod standing;
mod storage;
mod ui;

pub use bondesjakk_engine::ProgramError;
pub use command::{
    Command, FileCommand, GoCommand, LibraryCommand, MAX_COMMENT_CHARS, MAX_DETAIL_CHARS,
    MAX_LABEL_CHARS, ModeCommand, OnlineCommand, PlayCommand, StudyCommand,
};
pub use controller::Controller;
pub use event::{Event, LibraryEvent, OnlineEvent, Problem};
pub use household::{GAMES_A_PAGE, Household, Score, Shelf, ShelvedGame};
pub use intent::Intent;
pub use job::Wake;
pub use options::Options;
pub use progress::{Achievement, Progress, today};
pub use question::{Answer, Collection, Question};
pub use recorder::Recorder;
pub use refusal::Refusal;
pub use session::{Attempt, Guess, Guessing, Halt, ModeKind, Solving};
pub use settings::{
    ANALYSIS_LINES, Look, PANEL_WIDTHS, Setting, Settings, TEXT_SIZES, Theme, WindowPlace,
};
pub use storage::{Folders, LeftGame, LeftGameEntry};
pub use ui::Ui;
