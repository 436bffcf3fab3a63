//! The games. What differs between them lives in one module for each, behind [`FullGame`].

mod act;
mod five;
mod full_game;
mod kind;
mod referee;
mod swamp;
mod takeback;

pub(crate) use act::Act;
pub(crate) use five::example_square;
pub use full_game::FullGame;
pub(crate) use full_game::Reading;
pub use kind::{Ending, GameKind};
pub(crate) use referee::{Branching, Mandate, Report};
pub(crate) use swamp::example_race_move;
pub(crate) use takeback::Takeback;
