//! The engine's board. Every empty square knows what either mark would make there.

mod few;
mod fouls;
mod incremental;
mod queries;
#[cfg(test)]
mod tests;

pub use few::Few;
pub use incremental::Board;
