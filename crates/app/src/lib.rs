//! The egui view. It is a library only so that tests and benchmarks can drive it, and is not a
//! stable interface.
//!
//! Imports point down only, and the boards, pages and dialogs know nothing of each other.

// The ground floor.
mod action;
mod art;
mod item;
pub mod logging;
mod outcome;
mod overlay;
mod phone_codes;
mod replay;
mod scene;
mod solutions;
mod start;
mod theme;
mod widgets;

// Boards, pages and dialogs.
mod coach;
mod dialogs;
mod explorer;
mod five;
mod home;
mod learn;
mod side_panel;
mod swamp;

// On top.
#[cfg(target_os = "macos")]
pub mod finder;
mod shell;

pub use shell::{App, Launch, window_options, window_options_at};
pub use theme::NAME;
