//! The Swamp board.

mod access;
mod backdrop;
mod camera;
mod explore;
mod input;
mod layout;
mod lesson;
mod pieces;
mod practice;
mod race;
mod replay;
mod roll;
mod sight;
mod tray;
mod tray_dice;
mod view;
mod walk;
mod ways;
mod zoom_buttons;

pub use view::SwampView;
pub use walk::{HOP, sound_of};
