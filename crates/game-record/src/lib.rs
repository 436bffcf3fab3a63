//! The history of a turn-based game: a tree of moves with comments, and a place in it.
//!
//! A game implements [`Position`]; [`Game`] then gives it undo, redo and variations.
#![deny(missing_docs)]

mod game;
mod node;
mod record;
mod sign;

pub use game::{Game, IllegalMove, PlayError, Position};
pub use node::{Label, NodeId};
pub use record::{MAX_MOVES, Record, RecordFull, Renaming};
pub use sign::Sign;
