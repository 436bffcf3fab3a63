//! The game being played: its table, its mode and its clocks.

mod analyser;
mod clock;
mod computer_moves;
mod editor;
mod guessing;
mod hint;
mod insight;
mod minds;
mod mode;
mod news;
mod open_game;
mod permits;
mod practice;
mod programs;
mod rating;
mod remote;
mod reviewer;
#[allow(clippy::module_inception)]
mod session;
mod solver;
mod stuck_turns;
mod user;
mod workers;

pub use guessing::{Guess, Guessing};
pub use mode::ModeKind;
pub(crate) use news::{Change, News};
pub use practice::Attempt;
pub use remote::Halt;
pub(crate) use remote::Remote;
pub(crate) use reviewer::Reviewed;
pub(crate) use session::Session;
pub use solver::Solving;
pub(crate) use user::User;
