//! What the app keeps by itself: settings, and each window's autosave.

mod slot;
mod small_file;
mod writer;

use std::path::{Path, PathBuf};

pub use slot::LeftGame;
pub(crate) use slot::{Origin, Slot, Source};
pub(crate) use small_file::StoredPath;
pub(crate) use writer::Writer;

use crate::Settings;

/// Where settings and autosaves go.
#[derive(Debug, Clone)]
pub struct Folders {
    settings: PathBuf,
    autosave: PathBuf,
}

impl Folders {
    /// The platform's own folders; none if the user has no home.
    pub fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "Bondesjakk")?;
        Some(Self::new(folders.config_dir(), folders.data_dir()))
    }

    pub fn new(config: &Path, data: &Path) -> Self {
        Self { settings: config.join("settings.ron"), autosave: data.join("autosave") }
    }

    /// The stored settings, or the defaults if they are missing or damaged.
    pub fn settings(&self) -> Settings {
        small_file::read(&self.settings).unwrap_or_default()
    }
}
