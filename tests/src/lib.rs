//! What the whole-app tests and benchmarks share.

mod dropped;
mod frames;
mod long_game;
mod window;

pub use frames::{Frames, key_press};
pub use long_game::long_game;
pub use window::Window;
