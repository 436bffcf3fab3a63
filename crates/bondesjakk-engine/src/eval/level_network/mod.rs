//! The levels' network. Each line pattern has a vector; an empty square's features are the positive
//! part of its four vectors' sum; and the sum of all squares' features goes through one hidden layer.
//! That gives the value, and the weights with which a square's features rate a move there.

mod accumulator;
mod model;

pub use accumulator::Accumulator;
pub use model::Network;
