//! Controls that share the app's look.

mod announce;
pub mod badges;
mod big_button;
mod controls;
pub mod delivery_switch;
mod layout;
pub mod move_list;
pub mod move_time;
mod pan_zoom;
pub mod people;
mod stopwatch;

pub use announce::announce;
pub use big_button::{Weight, big_button, tall_button};
pub use controls::*;
pub use layout::*;
pub use pan_zoom::{Gesture, PanZoom};
pub use stopwatch::Stopwatch;

pub use crate::art::glyph::{Glyph, paint_glyph};
