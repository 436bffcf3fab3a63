//! The games. What differs between them lives in one module for each, behind [`FullGame`].

mod act;
mod five;
mod game;
mod kind;
mod move_error;
mod referee;
mod swamp;
mod takeback;

pub use act::Act;
pub(crate) use five::under_rules;
pub use game::FullGame;
pub(crate) use game::Reading;
pub use kind::{Ending, GameKind};
pub use move_error::MoveError;
pub(crate) use referee::{Branching, Mandate};
pub(crate) use takeback::Takeback;
