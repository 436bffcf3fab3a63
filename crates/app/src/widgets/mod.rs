//! Controls that share the app's look.

mod announce;
mod controls;
mod layout;
pub mod move_list;
pub mod people;

pub use announce::announce;
pub use controls::*;
pub use layout::*;

pub use crate::art::glyph::{Glyph, paint_glyph};
