//! The animals that the levels play as.

mod animal;
mod mood;
mod reaction;

pub use animal::Animal;
pub use mood::Mood;
pub use reaction::{Reaction, Saying};
