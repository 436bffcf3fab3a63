//! The drawings, colours and places that the window and the phone share, so that they look alike.
//! It paints nothing.

pub mod animals;
mod drawing;
pub mod frogs;
pub mod inks;
pub mod palette;
pub mod phrases;
pub mod scenery;
pub mod swamp_map;
pub mod terrain;

pub use drawing::Drawing;
