//! Rights that only one program has at a time. The system takes them from a process that dies.

use std::fs::{self, File, TryLockError};
use std::path::Path;

/// Held until it is dropped. Where no lock file can be made, everybody gets one.
#[derive(Debug, Default)]
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// None if another program holds it.
    pub(crate) fn try_take(path: &Path) -> Option<Self> {
        let file = open(path);
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _file: file }),
        }
    }

    pub(crate) fn wait_for(path: &Path) -> Self {
        Self { _file: open(path).filter(|file| file.lock().is_ok()) }
    }
}

fn open(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    File::options().create(true).write(true).truncate(false).open(path).ok()
}
