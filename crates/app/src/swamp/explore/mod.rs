//! Explore mode: questions to the board, with no rule of the race in them.

mod finding;
mod paint;
mod panel;
mod query;

pub use query::Explore;
