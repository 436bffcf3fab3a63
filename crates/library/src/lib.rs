//! People, their progress, their finished games and imported collections, in one SQLite file that
//! several windows share.
//!
//! Every change is all or nothing. A file that is damaged, foreign or too new is never written to.
//! This crate serves the project's own programs and is not a stable interface.

pub mod archive;
mod error;
mod games;
mod library;
mod people;
mod person;
mod progress;
mod rivalries;
mod schema;
mod seat;

pub use error::Error;
pub use games::{FinishedGame, GameKey, KeptGame, Whose};
pub use library::Library;
pub use person::{COLOURS, MAX_NAME_CHARS, MAX_PEOPLE, Person, PersonId};
pub use rivalries::Rivalry;
pub use schema::VERSION;
pub use seat::Contestant;
