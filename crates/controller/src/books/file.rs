//! A book's way in from the disk.

use std::path::Path;

use problem_book::{BookError, BookFile, MAX_BOOK_BYTES};
use save_file::{LoadError, disk};

/// No game is saved under the first.
pub const BOOK_EXTENSIONS: [&str; 2] = ["json", "sgf"];

/// Why a book did not open.
#[derive(Debug, Clone, PartialEq)]
pub enum BookFailure {
    Disk(LoadError),
    Contents(BookError),
    /// Another window has removed it.
    Removed,
}

/// Whether the name is one that only a book has.
pub fn has_book_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(BOOK_EXTENSIONS[0]))
}

pub fn read_book(path: &Path) -> Result<BookFile, BookFailure> {
    let bytes = disk::read(path, MAX_BOOK_BYTES as u64).map_err(|error| match error {
        LoadError::TooLarge => BookFailure::Contents(BookError::TooLarge),
        other => BookFailure::Disk(other),
    })?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    BookFile::read(name, bytes).map_err(BookFailure::Contents)
}
