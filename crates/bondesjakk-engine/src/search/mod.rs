//! Iterative-deepening alpha-beta, guided by the evaluation's opinion of each move.

mod clock;
pub mod history;
mod move_loop;
pub mod moves;
mod node;
mod root;
pub mod score;
mod searcher;
mod table;
mod tuning;

pub use clock::Clock;
pub use root::Finding;
pub use searcher::{Noise, Searcher};
pub use table::Table;
pub use tuning::Tuning;
