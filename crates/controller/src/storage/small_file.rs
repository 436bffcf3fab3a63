//! The app's own small RON files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use bondesjakk_formats::decode_text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::save::{LoadError, SaveError, disk};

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

/// A path that can be stored even if it is not Unicode.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum StoredPath {
    Path(String),
    Raw(OsString),
}

impl StoredPath {
    pub fn as_path(&self) -> &Path {
        match self {
            Self::Path(text) => text.as_ref(),
            Self::Raw(raw) => raw.as_ref(),
        }
    }
}

impl From<PathBuf> for StoredPath {
    fn from(path: PathBuf) -> Self {
        path.into_os_string().into_string().map_or_else(Self::Raw, Self::Path)
    }
}
