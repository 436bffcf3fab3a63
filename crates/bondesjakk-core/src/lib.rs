//! Five-in-a-row on a board of any size: the board, four rules, the win checker and notation.
//!
//! ```
//! use bondesjakk_core::{Game, Mark, Move, Position, Setup, parse_cells};
//!
//! let setup = Setup::default();
//! let mut game = Game::new(Position::new(setup));
//! for cell in parse_cells("h8 a1 i8 a2 j8 a3 k8 a4 l8", setup.size())? {
//!     game.play(Move::Place(cell))?;
//! }
//! assert_eq!(game.position().outcome().and_then(|end| end.winner()), Some(Mark::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod board;
mod cell;
mod direction;
mod mark;
mod moves;
mod notation;
mod position;
mod renju;
mod setup;
mod threat;
mod win;

pub use board::Board;
pub use cell::{Cell, Region};
pub use direction::{Direction, Line};
pub use game_record::{IllegalMove, MAX_LINE_MOVES, MAX_MOVES, NodeId, PlayError, Record};
pub use mark::Mark;
pub use moves::{Move, Outcome, SquareRefusal};
pub use notation::{
    NotationError, cell_name, column_name, move_name, parse_cell, parse_cells, parse_move, row_name,
};
pub use position::Position;
pub use renju::Foul;
pub use setup::{BoardSize, Rule, Setup, SetupError};
pub use threat::{Threat, ThreatKind};
pub use win::{NearMiss, Row};

/// A game of five-in-a-row with its record.
pub type Game = game_record::Game<Position>;
