//! What the whole-app tests and benchmarks share.

mod clipping;
mod dropped;
mod frames;
mod long_game;
mod window;

pub use clipping::clipped_texts;
pub use frames::{Frames, key_press};
pub use long_game::{long_game, wide_tree};
pub use window::Window;
