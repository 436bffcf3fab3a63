//! One thread does all that touches the store and the settings, so that no frame waits for the disk.
//!
//! A window sends [`StoreTask`]s through its [`StoreLink`], and polls it for reports.

mod books;
mod connection;
mod entries;
mod link;
mod receipts;
mod snapshot;
mod task;
mod worker;

pub use books::{BookEvent, BookTask};
pub use link::StoreLink;
pub use receipts::Receipts;
pub use snapshot::{GAMES_A_PAGE, GamePage, Listing, OwnGame, Snapshot};
pub use task::{GameWrite, LoadFor, Report, ReviewTask, StoreEvent, StoreTask, Unstored, Wake};
