//! The animals that the levels play as.

mod animal;
mod mood;

pub use animal::Animal;
pub use mood::Mood;
