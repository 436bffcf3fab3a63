//! The egui view. It is a library only so that tests and benchmarks can drive it, and is not a
//! stable interface.

mod action;
mod app;
mod coach;
mod dialogs;
#[cfg(target_os = "macos")]
pub mod finder;
mod five;
mod menus;
mod notices;
mod scene;
mod shortcuts;
mod side_panel;
mod swamp;
mod theme;
mod view;
mod widgets;
mod window;

pub use app::{App, Launch};
pub use window::{NAME, window_options};
