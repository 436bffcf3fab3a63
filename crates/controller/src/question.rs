//! What a view is asked, and what it answers.

use std::path::PathBuf;
use std::sync::Arc;

use bondesjakk_formats::{Excerpt, Export, LibraryLetters, TextEncoding};
use save_file::GameList;

#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    /// The open game is about to go, and there is no store that has it: yes saves it, no drops it.
    SaveFirst,
    /// The same, at the end of the program, for a game that was left while the store failed.
    SaveUnstored {
        players: Vec<table::Player>,
        moves: usize,
    },
    FileToOpen {
        folder: Option<PathBuf>,
    },
    FileToMerge {
        folder: Option<PathBuf>,
    },
    FileToSave {
        folder: Option<PathBuf>,
        name: String,
    },
    ProgramToAdd,
    BookToAdd {
        folder: Option<PathBuf>,
    },
    FileToExport {
        folder: Option<PathBuf>,
        name: String,
        format: Export,
    },
    WhichGame(GamesInFile),
    /// For a RenLib library with letters beyond ASCII.
    WhichEncoding(Encodings),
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
    Encoding(TextEncoding),
    /// A file. `may_replace` is set if the user has already agreed to overwrite it.
    File {
        path: PathBuf,
        may_replace: bool,
    },
}

/// The games of one file, or of a zip archive.
#[derive(Debug, Clone)]
pub struct GamesInFile(pub Arc<GameList>);

impl PartialEq for GamesInFile {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// The encodings that a library can be written in.
#[derive(Debug, Clone, PartialEq)]
pub struct Encodings {
    pub suggested: TextEncoding,
    /// Each with the game's letters that it cannot hold.
    pub choices: Vec<(TextEncoding, Option<Excerpt>)>,
}

impl Encodings {
    pub(crate) fn for_letters(letters: &LibraryLetters) -> Self {
        let suggested = letters.encoding();
        let unusual = TextEncoding::usual().all(|usual| usual != suggested).then_some(suggested);
        let offered = unusual.into_iter().chain(TextEncoding::usual());
        let choices = offered.map(|encoding| (encoding, letters.missing_in(encoding))).collect();
        Self { suggested, choices }
    }
}
