//! The controller's values as sentences.

mod archive;
mod books;
mod club;
mod coach;
mod computer;
mod course;
mod farm;
mod files;
mod five;
mod formats;
mod handicap;
mod hints;
mod library;
mod network;
mod paper;
mod plain_text;
mod review;
mod store;
mod swamp;
mod table;
mod tree;

pub use club::{clock, time_control};
pub use plain_text::{file_name, one_line};

pub use self::coach::percent;
