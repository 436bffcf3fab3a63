//! Reading and writing our own files.

use std::path::Path;

use bondesjakk_formats::decode_text;
use game_record::WalkProgress;
use table::Table;

use crate::error::{LoadError, SaveError};
use crate::parse::{MAGIC, Parsed, parse};
use crate::source::Source;
use crate::{disk, v1, v2};

pub const EXTENSION: &str = "bondesjakk";
/// The largest file that is read or written.
pub const MAX_FILE_BYTES: u64 = bondesjakk_formats::MAX_BYTES as u64;
/// The newest format version. A game is written in the oldest, from 2, that can hold it.
pub const VERSION: u32 = v2::PACKED_VERSION;

pub fn load(path: &Path) -> Result<Table, LoadError> {
    decode(&disk::read(path, MAX_FILE_BYTES)?)
}

/// Any text file, in whichever encoding it has.
pub fn load_text(path: &Path) -> Result<String, LoadError> {
    Ok(decode_text(&disk::read(path, MAX_FILE_BYTES)?).into())
}

/// Writes the whole file or leaves the old one as it was.
pub fn save(table: &Table, path: &Path) -> Result<(), SaveError> {
    disk::replace(path, encode(table)?.as_bytes())
}

pub fn decode(bytes: &[u8]) -> Result<Table, LoadError> {
    decode_from(bytes, Source::File(&WalkProgress::default()))
}

/// Reads what [`encode_any_size`] has written.
pub fn decode_any_size(text: &str) -> Result<Table, LoadError> {
    decode_from(text.as_bytes(), Source::Store)
}

pub(crate) fn decode_from(bytes: &[u8], source: Source) -> Result<Table, LoadError> {
    let parsed = parse(&decode_text(bytes))?;
    match parsed {
        Parsed::V1(file) => v1::read(file),
        Parsed::V2(file) => v2::read(file, source),
    }
}

pub fn encode(table: &Table) -> Result<String, SaveError> {
    let text = encode_for(table, Source::File(&WalkProgress::default()))?;
    if text.len() as u64 > MAX_FILE_BYTES { Err(SaveError::TooLarge) } else { Ok(text) }
}

/// For the store, which must keep a game that has outgrown a file.
pub fn encode_any_size(table: &Table) -> Result<String, SaveError> {
    encode_for(table, Source::Store)
}

fn encode_for(table: &Table, source: Source) -> Result<String, SaveError> {
    let style = ron::ser::PrettyConfig::new().new_line("\n");
    let body = ron::ser::to_string_pretty(&v2::write(table, source)?, style)
        .map_err(|error| SaveError::Other(error.to_string()))?;
    Ok(format!("{MAGIC}{body}\n"))
}
