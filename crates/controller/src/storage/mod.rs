//! What the app keeps by itself: settings, and each window's autosave.

mod crash_log;
mod slot;
mod small_file;
mod writer;

use std::path::{Path, PathBuf};

pub use slot::LeftGame;
pub(crate) use slot::{Origin, Slot, Source};
pub(crate) use small_file::StoredPath;
pub(crate) use writer::Writer;

use crate::save::SaveError;
use crate::{Setting, Settings};

/// Where settings and autosaves go.
#[derive(Debug, Clone)]
pub struct Folders {
    settings: PathBuf,
    autosave: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The platform's own folders; none if the user has no home.
    pub fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "Bondesjakk")?;
        Some(Self::new(folders.config_dir(), folders.data_dir()))
    }

    pub fn new(config: &Path, data: &Path) -> Self {
        Self {
            settings: config.join("settings.ron"),
            autosave: data.join("autosave"),
            data: data.into(),
        }
    }

    /// The stored settings, or the defaults if they are missing or damaged.
    pub fn settings(&self) -> Settings {
        small_file::read(&self.settings).unwrap_or_default()
    }

    /// Applies one change to what is stored. A damaged file is set aside, since it may hold a
    /// rating and puzzles that somebody can rescue.
    fn change(&self, setting: Setting) -> Result<(), SaveError> {
        let mut settings: Settings = small_file::read(&self.settings).unwrap_or_else(|| {
            if self.settings.is_file() {
                let _ =
                    std::fs::rename(&self.settings, self.settings.with_extension("damaged.ron"));
            }
            Settings::default()
        });
        settings.apply(setting);
        small_file::write(&self.settings, &settings)
    }
}
