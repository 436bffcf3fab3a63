//! What a view is asked, and what it answers.

use std::path::PathBuf;
use std::sync::Arc;

use bondesjakk_formats::{Draft, Export};

#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    /// Unsaved work is about to go: yes saves it, no drops it.
    SaveFirst,
    FileToOpen {
        folder: Option<PathBuf>,
    },
    FileToSave {
        folder: Option<PathBuf>,
        name: String,
    },
    ProgramToAdd,
    FileToExport {
        folder: Option<PathBuf>,
        name: String,
        format: Export,
    },
    WhichGame(Collection),
    /// The file exists: yes overwrites it.
    Replace(PathBuf),
    /// Something else has written the game's file since it was opened: yes overwrites it.
    ReplaceChanged(PathBuf),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Cancel,
    /// One of a file's games, counted from 0.
    Game(usize),
    /// A file. `may_replace` is set if the user has already agreed to overwrite it.
    File {
        path: PathBuf,
        may_replace: bool,
    },
}

/// The games of one file.
#[derive(Debug, Clone)]
pub struct Collection(pub Arc<[Draft]>);

impl PartialEq for Collection {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
