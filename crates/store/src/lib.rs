//! The one home of a family's games, people and progress: an SQLite file that several windows share.
//!
//! A game is an [`Entry`]. A window changes it through an [`OpenEntry`], and each write is all or
//! nothing. Every call waits for the disk, so the controller makes them on a thread.

mod backup;
mod book_progress;
mod books;
mod chat;
mod contestant;
mod entry;
mod error;
mod folders;
mod friends;
mod game_key;
mod journal;
mod ladder;
mod ladder_games;
mod learning;
mod listing;
mod locks;
mod migration;
mod missed_lines;
mod notice;
mod open_entry;
mod people;
mod person;
mod preview;
mod progress;
mod result;
mod reviews;
mod rivalries;
mod schema;
mod shared_table;
mod snapshot;
mod startup;
mod store;
mod turns;
mod windows;
mod write;

pub use backup::Occasion;
pub use book_progress::{BookProgress, ProblemResult};
pub use books::{BookAdded, BookSummary, MAX_BOOKS, MAX_BYTES_OF_BOOKS};
pub use chat::{CHAT_LINES_KEPT, ChatLine};
pub use entry::{Entry, Facts, News, Revision, Standing};
pub use error::StoreError;
pub use folders::StoreFolders;
pub use friends::Friend;
pub use game_key::GameKey;
pub use ladder::{Ladder, Score, Victory};
pub use ladder_games::LadderGame;
pub use listing::{DAYS_DELETED_GAMES_STAY, GameFilter, GameSummary, Whose};
pub use locks::Lock;
pub use missed_lines::{DrilledLine, MissedLines};
pub use notice::StoreNotice;
pub use open_entry::{OpenEntry, Update};
pub use person::*;
pub use progress::*;
pub use rivalries::Rivalry;
pub use schema::VERSION;
pub use shared_table::{
    AgreedTable, DAYS_GAMES_STAY_ONLINE, Occupant, Role, StoredTable, TableId, Undelivered,
    UndeliveredChat,
};
pub use store::Store;
pub use windows::{Layer, WindowSlot};
pub use write::Written;
