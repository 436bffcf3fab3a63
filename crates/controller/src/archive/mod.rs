//! The library as a window uses it: an [`Archive`] searches and imports on threads.

mod explorer;
mod results;
mod watch;

pub use explorer::Archive;
pub(crate) use explorer::ArchiveEvent;
pub use results::{GAMES_A_PAGE, LibrarySearch, ListedGame, Results, SheetEdit};
