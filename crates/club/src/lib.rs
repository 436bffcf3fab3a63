//! Five-in-a-row as clubs play it. All that decides a game is a [`Move`] in its record: taking a
//! side, declaring, offering, keeping, passing and agreeing a draw. Players keep their seats, and
//! the [`Position`] says which mark a seat has and who acts.
//!
//! ```
//! use bondesjakk_core::{Mark, Setup};
//! use club::{Game, Opening, Position, Rules, read_typed};
//!
//! let board = bondesjakk_core::Position::new(Setup::default());
//! let mut game = Game::new(Position::new(board, Rules::from(Opening::Swap))?);
//! for played in read_typed("h8 a1 i8 take x", game.position())? {
//!     game.play(played)?;
//! }
//! assert_eq!(game.position().seat_of(Mark::X), 1);
//! assert_eq!(game.position().seat_to_act(), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod adopt;
mod board_moves;
mod choices;
mod fingerprint;
mod moves;
mod named_opening;
mod notation;
mod other_rule;
mod position;
mod refusal;
mod rules;
mod script;
mod sheet;
mod square_names;
mod stage;
mod symmetry;
mod tally;
mod transpositions;
mod turn;
mod typed;

pub use adopt::{Swaps, adopt};
pub use board_moves::{board_line, board_tree, from_board_game, step_after};
pub use choices::{Choice, opening_choices};
pub use fingerprint::Fingerprint;
pub use moves::Move;
pub use named_opening::NamedOpening;
pub use notation::{move_name, parse_move};
pub use other_rule::{Misfit, under_rule};
pub use position::{Ending, Game, Position};
pub use refusal::ClubRefusal;
pub use rules::{Fouls, Opening, Rules, UnfitRules};
pub use sheet::{Sheet, SheetError, SheetGame};
pub use square_names::SquareRenamer;
pub use stage::{Stage, Zone};
pub use symmetry::are_alike;
pub use tally::Tally;
pub use transpositions::Transpositions;
pub use turn::{Turn, turned};
pub use typed::read_typed;
