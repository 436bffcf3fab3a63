//! The `.bondesjakk` file, as `docs/file-format.md` describes it.

mod club;
mod convert;
pub(crate) mod disk;
mod error;
mod fields;
mod five;
mod foreign;
mod lines;
mod parse;
mod schema;
mod swamp;
pub(crate) mod text;

use std::path::Path;

pub use error::{Flaw, LoadError, SaveError};

pub use foreign::{Contents, export, load_any, read_any, read_pasted, replay, save_as};
pub(crate) use parse::MAGIC;

use crate::Table;

pub const EXTENSION: &str = "bondesjakk";
/// The largest file that is read or written.
pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// The format version that is written, and the newest that is read.
pub const VERSION: u32 = 1;

pub fn load(path: &Path) -> Result<Table, LoadError> {
    decode(&disk::read(path, MAX_FILE_BYTES)?)
}

/// Any text file, in whichever encoding it has.
pub fn load_text(path: &Path) -> Result<String, LoadError> {
    Ok(text::decode(&disk::read(path, MAX_FILE_BYTES)?).into())
}

/// Writes the whole file or leaves the old one as it was.
pub fn save(table: &Table, path: &Path) -> Result<(), SaveError> {
    disk::replace(path, encode(table)?.as_bytes())
}

pub fn decode(bytes: &[u8]) -> Result<Table, LoadError> {
    convert::to_table(parse::parse(&text::decode(bytes))?)
}

pub fn encode(table: &Table) -> Result<String, SaveError> {
    let style = ron::ser::PrettyConfig::new().new_line("\n");
    let body = ron::ser::to_string_pretty(&convert::to_file(table), style)
        .map_err(|error| SaveError::Other(error.to_string()))?;
    let text = format!("{}{body}\n", MAGIC);
    if text.len() as u64 > MAX_FILE_BYTES { Err(SaveError::TooLarge) } else { Ok(text) }
}
