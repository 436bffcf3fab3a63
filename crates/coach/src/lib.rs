//! What a teacher of five-in-a-row does: analysis, reviews, puzzles, lessons, openings and a rating.
//! It has no text, and no I/O but what `bondesjakk-engine` does to run another engine. This crate
//! serves the project's own programs and is not a stable interface.

pub mod analysis;
mod draw;
pub mod farm;
pub mod learn;
pub mod opening;
mod outlook;
mod purpose;
mod puzzle;
mod rating;
pub mod review;

use bondesjakk_engine::{Engine, Options};
pub use draw::accepts_draw;
pub use outlook::Outlook;
pub use purpose::Purpose;
pub use puzzle::Puzzle;
pub use rating::Rating;

/// Two of these stay within the engine's usual 64 MB.
pub fn engine(seed: u64) -> Engine {
    Engine::new(Options { memory: 32_000_000, seed, ..Options::default() })
}
