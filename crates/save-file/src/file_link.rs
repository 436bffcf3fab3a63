use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::disk;
use crate::error::LoadError;
use crate::own::MAX_FILE_BYTES;
use crate::stored_path::StoredPath;

/// The file that a game was opened from or saved to. The names are written to disk.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FileLink {
    path: StoredPath,
    checksum: u32,
}

impl FileLink {
    pub fn new(path: PathBuf, contents: &[u8]) -> Self {
        Self { path: path.into(), checksum: crc32fast::hash(contents) }
    }

    pub fn path(&self) -> &Path {
        self.path.as_path()
    }

    /// Whether the file still holds what it held; none if it is gone.
    pub fn is_intact(&self) -> Option<bool> {
        match disk::read(self.path(), MAX_FILE_BYTES) {
            Ok(contents) => Some(crc32fast::hash(&contents) == self.checksum),
            Err(LoadError::TooLarge) => Some(false),
            Err(_) => None,
        }
    }
}
