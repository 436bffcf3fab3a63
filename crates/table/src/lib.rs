//! A game of either kind with its players, clocks and referee. It does no I/O and has no engine.
//!
//! What differs between the games is in `five` and `swamp`, behind [`Game`].

mod act;
mod five;
mod game;
mod kind;
mod move_error;
mod played;
mod player;
pub mod race_text;
mod referee;
mod swamp;
mod table;
mod takeback;

pub use act::Act;
pub use game::{Game, Reading};
pub use kind::{Ending, GameKind};
pub use move_error::MoveError;
pub use played::{MoveSummary, Played, Stride};
pub use player::{Control, MAX_NAME_CHARS, Player};
pub use referee::{Branching, Mandate};
pub use table::{Details, Table, TimeControl};
pub use takeback::Takeback;
