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
mod player;
mod recorder;
pub mod save;
mod settings;
mod storage;
mod table;
mod ui;

pub use any_game::{AnyGame, Ending};
pub use bondesjakk_engine::ProgramError;
pub use command::{Answer, Command};
pub use controller::{Controller, Wake};
pub use minds::Choice;
pub use player::{Control, MAX_NAME_CHARS, Player};
pub use recorder::Recorder;
pub use settings::{Look, Setting, Settings, Theme};
pub use storage::{Folders, LeftGame};
pub use table::Table;
pub use ui::{Event, Problem, Question, Refused, Stride, Ui};
