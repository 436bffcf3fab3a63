//! The engine's board. Every empty square knows what either mark would make there.

mod fouls;
mod incremental;
mod queries;
#[cfg(test)]
mod tests;

pub use incremental::Board;
pub use queries::Few;
