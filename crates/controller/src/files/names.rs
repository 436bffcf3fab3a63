//! The names of files.

use std::path::{Path, PathBuf};

use save_file::{EXTENSION, MAGIC};
use table::Table;

use crate::paper::Printout;

const MAX_NAME_CHARS: usize = 18;

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// A file that the user has chosen to write.
pub struct Target {
    pub path: PathBuf,
    pub may_replace: bool,
}

impl Target {
    pub fn with_extension(mut self, extension: &str) -> Self {
        if !self.path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension)) {
            self.path.add_extension(extension);
            // Any consent was for the name without the extension.
            self.may_replace = false;
        }
        self
    }

    /// Asks the disk.
    pub fn needs_consent(&self) -> bool {
        !self.may_replace && self.path.is_file()
    }
}

/// The players' names, reduced to what every file system takes as a plain name. A game without
/// names goes by the file that it came from.
pub fn suggested_name(table: &Table, source: Option<&Path>) -> String {
    let names: Vec<_> = table.players_by_side().iter().map(|player| plain(&player.name)).collect();
    let stem = match source.and_then(Path::file_prefix) {
        _ if !names.iter().any(String::is_empty) => names.join(" - "),
        Some(prefix) => prefix.to_string_lossy().into_owned(),
        None => MAGIC.to_owned(),
    };
    format!("{stem}.{EXTENSION}")
}

/// A worksheet goes by its title, and other pictures by their game.
pub fn printout_name(printout: &Printout, shown: &Table) -> String {
    let Printout::Worksheet(worksheet) = printout else { return suggested_name(shown, None) };
    Some(plain(&worksheet.title)).filter(|title| !title.is_empty()).unwrap_or(MAGIC.into())
}

fn plain(name: &str) -> String {
    let letters = name.chars().filter(|&c| c.is_alphanumeric() || c == ' ');
    letters.take(MAX_NAME_CHARS).collect::<String>().trim().to_owned()
}
