//! How marks, pieces and boards are painted, wherever they appear.

pub mod animals;
pub mod avatar;
pub mod colours;
pub mod diagram;
pub mod game_picture;
pub mod glyph;
pub mod hand;
pub mod icons;
pub mod map;
pub mod seat;
pub mod shapes;
pub mod sprites;
pub mod stars;
pub mod svg;
pub mod symbols;
pub mod terrain;
pub mod textures;
