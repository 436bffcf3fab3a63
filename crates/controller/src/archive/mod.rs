//! The library's games of five-in-a-row: importing, searching and exporting.
//!
//! [`import`] and [`Sources`] wait for the disk. A window has an [`Archive`], which does such work on threads.

mod entries;
mod explorer;
mod import;
mod results;
mod sources;

pub use explorer::Archive;
pub(crate) use explorer::ArchiveEvent;
pub use import::{ImportReport, Skipped, import};
pub use results::{GAMES_A_PAGE, LibrarySearch, ListedGame, Results};
pub(crate) use sources::FoundGame;
pub use sources::{Exported, Sources};
