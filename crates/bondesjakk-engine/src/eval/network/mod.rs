//! The network, in three stages:
//!
//! 1. Every empty square has *features*: the positive part of a sum of vectors, one for each of its
//!    four line patterns, and one for each side's combination of shapes there.
//! 2. Every square where either side could build something also has *prospects*: its own features,
//!    and those of the squares up to three away along each line, weighed by the shapes in that line.
//!    So a square knows what a threat made there would lead to.
//! 3. The head sums and maximises those over the board, and has two hidden layers. It gives the
//!    value, how uncertain that is, and the weights with which a square's features and prospects rate
//!    a move there.
//!
//! It computes in whole numbers, so every processor gives the same result.

mod accumulator;
mod features;
mod head;
mod numbering;
mod prospects;
mod staleness;
mod vector;
mod weights;

pub use accumulator::{Accumulator, Network};
pub use numbering::{COMBINATIONS, PATTERNS, ROWS, combination, rows_by_pattern, swapped_rows};
pub use prospects::{LINE_STEPS, MAX_GATE, MESSAGE_WEIGHT};
pub use weights::{FEATURE_UNIT, LANES, LEAK, Layers, POOLING, REACH, Side, VIEW};
