//! Every text that a player sees, in English, Bokmål and Nynorsk.
//!
//! [`Texts`] has one method for each message in `i18n/`, with its arguments in alphabetical order,
//! and methods that word the controller's values for every view. A view written against a release keeps
//! working, so a released message keeps its name and its arguments.

/// The arguments of each message that has several.
pub mod args {
    include!(concat!(env!("OUT_DIR"), "/args.rs"));
}
mod language;
mod race_words;
mod texts;
mod wording;

pub use language::Language;
pub use race_words::RaceWords;
pub use texts::{Argument, Texts};
pub use wording::{clock, file_name, one_line, percent, time_control};
