use std::path::{Path, PathBuf};

use save_file::small_file;
use store::StoreFolders;

use crate::settings::Settings;

/// Where the settings, the store and the library go.
#[derive(Debug, Clone)]
pub struct Folders {
    pub(crate) settings: PathBuf,
    pub(crate) data: PathBuf,
}

impl Folders {
    /// The platform's own folders; none if the user has no home.
    pub fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "Bondesjakk")?;
        Some(Self::new(folders.config_dir(), folders.data_dir()))
    }

    pub fn new(config: &Path, data: &Path) -> Self {
        Self { settings: config.join("settings.ron"), data: data.into() }
    }

    pub fn for_store(&self) -> StoreFolders {
        StoreFolders { data: self.data.clone(), settings: self.settings.clone() }
    }

    /// The library's file.
    pub fn library(&self) -> PathBuf {
        self.for_store().library()
    }

    /// The stored settings, or the defaults if they cannot be read.
    pub fn settings(&self) -> Settings {
        small_file::read(&self.settings).unwrap_or_default()
    }
}
