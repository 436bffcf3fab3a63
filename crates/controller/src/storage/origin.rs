//! How a game relates to the user's own files and the library. The names are written to disk.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::small_file::StoredPath;
use crate::online::TableId;
use crate::save::{self, LoadError};
use crate::standing::Standing;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub source: Option<Source>,
    pub unsaved: bool,
    /// Version 1 did not keep it.
    #[serde(default)]
    pub standing: Option<Standing>,
    /// What the library knows the game by. A new game gets one when it comes on the table.
    #[serde(default)]
    pub key: Option<i64>,
    /// Whether it is finished, and the library has it or is to have it.
    #[serde(default)]
    pub is_for_library: bool,
    /// The table on the network that the game belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub network_table: Option<TableId>,
}

/// The file that a game was opened from or saved to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Source {
    path: StoredPath,
    checksum: u32,
}

impl Source {
    pub fn new(path: PathBuf, contents: &[u8]) -> Self {
        Self { path: path.into(), checksum: crc32fast::hash(contents) }
    }

    pub fn path(&self) -> &Path {
        self.path.as_path()
    }

    /// Whether the file still holds what it held; none if it is gone.
    pub fn is_intact(&self) -> Option<bool> {
        match save::disk::read(self.path(), save::MAX_FILE_BYTES) {
            Ok(contents) => Some(crc32fast::hash(&contents) == self.checksum),
            Err(LoadError::TooLarge) => Some(false),
            Err(_) => None,
        }
    }
}
