//! What engines have found, kept by position, so that transpositions and mirrors share it.
//!
//! Every call may wait for the disk or for a search, so none belongs on a window's thread.

mod carry;
mod database;
mod finding;
mod findings;
mod key;
mod recall;
mod reviews;
mod tree_check;

pub use carry::carry_up;
pub use database::{AnalysisStore, AnalysisStoreError, VERSION};
pub use finding::Finding;
pub use findings::Findings;
pub use key::PositionKey;
pub use recall::{Recalled, RecalledLine, recall};
pub use tree_check::{Refutation, TreeReport, check_tree};
