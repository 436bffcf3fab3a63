//! Composed problems: what they ask for, how a move is judged, and every solution of a position.
//!
//! The engine's solver is quick to prove a win, but it tries only the likely moves. So where the
//! goal has a limit, a move is called wrong only by an exhaustive search.

mod exhaustive;
mod judging;
mod prover;
mod solutions;
mod terms;
mod windows;

pub use solutions::{Means, Solutions, every_solution};
pub use terms::{BookKey, Goal, Terms};
