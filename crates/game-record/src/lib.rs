//! The history of a turn-based game: a tree of moves with comments, and a place in it.
//!
//! A game implements [`Position`]; [`Game`] then gives it undo, redo and variations.
#![deny(missing_docs)]

mod absorb;
mod annotation;
mod branch;
mod check;
mod game;
mod merge;
mod node;
mod notes;
mod position;
mod progress;
mod record;
mod route;
mod sign;

pub use branch::{Branch, BranchMove};
pub use check::IllegalMove;
pub use game::{Game, PlayError};
pub use merge::merge_text;
pub use node::NodeId;
pub use notes::Label;
pub use position::Position;
pub use progress::{Cancelled, WalkProgress};
pub use record::{MAX_LINE_MOVES, MAX_MOVES, Record, RecordFull, Renaming};
pub use route::Route;
pub use sign::Sign;
