//! The app's own small RON files.

use std::path::Path;

use bondesjakk_formats::decode_text;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::disk;
use crate::error::{LoadError, SaveError};

const MAX_BYTES: u64 = 256 << 10;

pub enum Unread {
    Missing,
    Damaged,
    /// The disk failed, which says nothing about the file.
    Failed(SaveError),
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Unread> {
    let bytes = disk::read(path, MAX_BYTES).map_err(|error| match error {
        LoadError::Missing => Unread::Missing,
        LoadError::TooLarge => Unread::Damaged,
        LoadError::NotAFile => Unread::Failed(SaveError::NotAFile),
        LoadError::Denied => Unread::Failed(SaveError::ReadOnlyFolder),
        other => Unread::Failed(SaveError::Other(other.to_string())),
    })?;
    ron::from_str(&decode_text(&bytes)).map_err(|_| Unread::Damaged)
}

pub fn write(path: &Path, value: &impl Serialize) -> Result<(), SaveError> {
    let text = ron::ser::to_string_pretty(value, Default::default())
        .map_err(|error| SaveError::Other(error.to_string()))?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    disk::replace(path, text.as_bytes())
}
