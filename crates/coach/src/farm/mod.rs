//! The animals and the farmer, whom the levels play as.

mod animal;
mod character;
mod mood;
mod reaction;

pub use animal::Animal;
pub use character::Character;
pub use mood::Mood;
pub use reaction::{Reaction, Saying};
