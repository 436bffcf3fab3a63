//! Iterative-deepening alpha-beta, guided by the evaluation's opinion of each move.

mod clock;
mod corrections;
pub mod history;
mod listing;
mod memory;
mod move_loop;
pub mod moves;
mod node;
mod opinions;
mod ordering;
mod root;
pub mod score;
mod searcher;
mod shortcuts;
mod table;
mod tuning;

pub use clock::Clock;
pub use memory::Memory;
pub use root::Finding;
pub use searcher::{Noise, Searcher};
pub use tuning::Tuning;
