//! The library's games of five-in-a-row: importing, searching and exporting.
//!
//! [`import`] and [`export`] wait for the disk. A window has an [`Archive`], which does such work on threads.

#[allow(clippy::module_inception)]
mod archive;
mod files;
mod games;
mod results;

pub use archive::Archive;
pub(crate) use archive::Tidings;
pub use files::{ImportReport, Skipped, import};
pub(crate) use games::table_at;
pub use games::{Exported, export, index_own_games, players_of};
pub use results::{GAMES_A_PAGE, ListedGame, Results, Search};
