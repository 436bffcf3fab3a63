//! The host's side: it holds the game, and tells the guests of each change.

mod admission;
mod caller;
mod chair;
mod chat;
mod clock;
mod new_game;
mod proposals;
mod requests;
mod state;
mod updates;

pub use state::{Host, NextGame};
