//! Analysis by our engine or by another: the best lines, a map of the squares, advice under an
//! opening rule, the most even moves, and a bounded check of one position.
//!
//! All of it blocks until a limit is reached, the stop flag is set, or nothing is left to find.
//! A stop is no error: the answer is what was found by then. Another engine only estimates, so
//! [`Outlook::Wins`](crate::Outlook::Wins) and `Loses` always rest on a proof of our own.

mod advice;
mod analyst;
mod balance;
mod budget;
mod check;
mod fifth_moves;
mod lines;
mod opening_rule;
mod ranking;
mod square_map;
mod squares;
mod symmetry;

pub use advice::{Advice, Sides, advise};
pub use analyst::Analyst;
pub use balance::{BalanceRequest, EvenMoves, balance};
pub use bondesjakk_engine::Claim;
pub use check::{Check, Effort, check};
pub use fifth_moves::{FifthMoves, PLAYABLE};
pub use lines::{Line, Lines, LinesRequest};
pub use opening_rule::{binds_after, opening_binds};
pub use square_map::{MappedSquare, SquareMap, map_squares};
pub use symmetry::repeated_squares;
