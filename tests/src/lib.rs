//! What the whole-app tests and benchmarks share.

mod long_game;
mod window;

pub use long_game::long_game;
pub use window::Window;
