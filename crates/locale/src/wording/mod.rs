//! The controller's values as sentences.

mod archive;
mod club;
mod coach;
mod computer;
mod course;
mod files;
mod five;
mod formats;
mod hints;
mod library;
mod network;
mod plain_text;
mod store;
mod swamp;
mod table;

pub use club::clock;
pub use plain_text::{file_name, one_line};

pub use self::coach::percent;
