use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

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
