//! How marks, pieces and boards are painted, wherever they appear.

pub mod animals;
pub mod arrows;
pub mod avatar;
pub mod diagram;
pub mod dice;
pub mod frogs;
pub mod game_picture;
pub mod glyph;
pub mod hand;
pub mod icons;
pub mod map;
pub mod plain_board;
pub mod race_pictures;
pub mod rule_pictures;
pub mod seat;
pub mod shapes;
pub mod shores;
pub mod sprites;
pub mod stars;
pub mod svg;
pub mod terrain;
pub mod textures;
