//! Games of five-in-a-row to search and explore, in one SQLite file that several windows share:
//! imported collections, score sheets that were typed in, and an index of the games that were played here.
//!
//! Each collection has an entry of its own for every game that it brought. Entries of the same game
//! are twins: searches count them once, and opening the game joins their notes.
//!
//! Every change is all or nothing. A file that is damaged, foreign or too new is never written to.

mod collections;
mod describe;
mod disk_space;
mod entry;
mod error;
mod filter;
mod import;
mod import_files;
mod library;
mod names;
mod order;
mod own;
mod player;
mod postings;
mod schema;
mod search;
mod search_text;
mod sheet;
mod sources;
mod twin_key;
mod twins;
mod writer;

pub use collections::{Collection, CollectionId};
pub use entry::{GameResult, IndexedGame};
pub use error::Error;
pub use filter::Filter;
pub use import::{Import, Imported};
pub use import_files::{ImportReport, Skipped, import_files};
pub use library::Library;
pub use names::whole_name;
pub use order::{Column, Order};
pub use own::OwnGameVersion;
pub use player::Score;
pub use postings::LARGEST_SIDE;
pub use schema::VERSION;
pub use search::{EntryId, Findings, Listed, NextMove, Stored, Tally};
pub use search_text::{search_key, search_words};
pub use sheet::{CheckedSheet, ScoreSheet, ScoreSheetError};
pub use sources::{Exported, FoundGame, Sources};
