//! Everything between the models and a view: commands, undo, files, autosave and settings.
//!
//! A view sends [`Command`]s to the [`Controller`], reads the [`Table`] to draw it, and hears what
//! happened through the [`Ui`] trait. This crate serves the project's own programs and is not a
//! stable interface.

mod any_game;
mod command;
mod controller;
mod job;
mod minds;
mod opening;
mod player;
mod progress;
mod recorder;
pub mod save;
mod settings;
mod storage;
mod table;
mod ui;

pub use any_game::{AnyGame, Ending};
pub use bondesjakk_engine::ProgramError;
pub use command::{Answer, Command};
pub use controller::{Attempt, Collection, Controller, Exercise, MAX_COMMENT_CHARS, Study, Wake};
pub use minds::Choice;
pub use opening::{Choices, Decision, Opening, Stage};
pub use player::{Control, MAX_NAME_CHARS, Player};
pub use progress::{Achievement, Progress};
pub use recorder::Recorder;
pub use settings::{Look, Setting, Settings, Theme};
pub use storage::{Folders, LeftGame};
pub use table::{Table, TimeControl};
pub use ui::{Event, Problem, Question, Refused, Stride, Ui};
