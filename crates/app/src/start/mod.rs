//! The pictured ways into a game, which Home and the empty board share.

pub mod games;
pub mod ladder;
mod next_game;
mod pictures;
mod profiles;
mod tile;

pub use next_game::NextGame;
pub use pictures::StartPictures;
pub use profiles::profile_chips;
