//! A game of either kind with its players, clocks and referee. It does no I/O and has no engine.
//!
//! What differs between the games is in `five` and `swamp`, behind [`Game`].

mod act;
mod apply;
mod change;
mod clocks;
mod five;
mod game;
mod handicap;
mod kind;
mod main_line;
mod merge;
mod move_error;
mod played;
mod player;
pub mod race_text;
mod referee;
mod studied;
mod swamp;
mod table;
mod table_handicap;
mod takeback;
mod tree;
mod tree_merge;

pub use act::Act;
pub use apply::Branching;
pub use change::{Change, ChangeError, Details, RebuiltTree};
pub use clocks::{ClockHistory, TimeControl};
pub use game::Game;
pub use handicap::{Handicap, HandicapError};
pub use kind::{Ending, FARMER_LEVEL, GameKind};
pub use main_line::MainLine;
pub use move_error::MoveError;
pub use played::{MoveSummary, Played, Stride};
pub use player::{Control, MAX_NAME_CHARS, Player, only_person};
pub use referee::AllowedSeats;
pub use studied::{Reading, position_after_mark};
pub use table::Table;
pub use takeback::Takeback;
pub use tree_merge::{MergeError, MergeReport, TreeMerge};
