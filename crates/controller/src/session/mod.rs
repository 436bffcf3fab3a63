//! The game being played: its table, its mode and its clocks.

mod clock;
mod editor;
mod hint;
mod insight;
mod minds;
mod mode;
mod news;
mod open_game;
mod permits;
mod practice;
mod rating;
#[allow(clippy::module_inception)]
mod session;
mod stuck_turns;
mod user;
mod workers;

pub use mode::ModeKind;
pub(crate) use news::{Change, News};
pub use practice::Attempt;
pub(crate) use session::Session;
pub(crate) use user::User;
