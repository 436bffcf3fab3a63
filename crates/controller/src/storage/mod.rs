//! What the app keeps by itself: the store and the settings. One thread does all that touches them,
//! so that no frame waits for the disk.

mod connection;
mod crash_log;
mod entries;
mod folders;
mod link;
mod receipts;
mod settings_file;
mod snapshot;
mod task;
mod worker;

pub use folders::Folders;
pub(crate) use link::StoreLink;
pub(crate) use receipts::Receipts;
pub(crate) use settings_file::SettingsFile;
pub(crate) use snapshot::Snapshot;
pub use snapshot::{GAMES_A_PAGE, GamePage, Listing, OwnGame};
pub(crate) use task::{GameWrite, LoadFor, StoreEvent, StoreTask, Unstored};
