//! Games of five-in-a-row to search and explore: imported collections, and one of the games that
//! were played here.

mod collections;
mod entry;
mod filter;
mod import;
mod own;
mod postings;
mod search;
mod writer;

pub use collections::{Collection, CollectionId};
pub use entry::{Entry, GameResult};
pub use filter::Filter;
pub use import::{Import, Imported};
pub use postings::LARGEST_SIDE;
pub use search::{EntryId, Findings, Listed, NextMove, Stored, Tally};
