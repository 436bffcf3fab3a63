//! The settings on disk, which every window changes.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

use save_file::SaveError;
use save_file::small_file::{self, Unread};

use crate::folders::Folders;
use crate::settings::{Amendment, Settings};

pub struct SettingsFile {
    path: PathBuf,
    /// Changes that could not be written yet. They are tried again with the next.
    unwritten: Vec<Amendment>,
    /// When the file was written and how long it was, the last time that it was read.
    seen: Option<(SystemTime, u64)>,
    is_failing: bool,
}

impl SettingsFile {
    pub fn new(folders: &Folders) -> Self {
        Self {
            path: folders.settings.clone(),
            unwritten: Vec::new(),
            seen: None,
            is_failing: false,
        }
    }

    /// The stored settings with the unwritten changes. None if the disk fails, which may pass.
    pub fn read(&mut self) -> Option<Settings> {
        let stamp = self.stamp();
        let mut settings = match small_file::read(&self.path) {
            Ok(settings) => settings,
            Err(Unread::Missing | Unread::Damaged) => Settings::default(),
            Err(Unread::Failed(_)) => return None,
        };
        self.seen = stamp;
        self.amend(&mut settings);
        Some(settings)
    }

    /// Whether there is a file, and it has been written since it was read.
    pub fn has_changed(&self) -> bool {
        self.stamp().is_some_and(|stamp| Some(stamp) != self.seen)
    }

    pub fn add(&mut self, amendment: Amendment) {
        self.unwritten.push(amendment);
    }

    /// Writes the changes. Gives the error, unless the write before failed too.
    pub fn write(&mut self) -> Option<SaveError> {
        let written = self.write_changes();
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        written.err().filter(|_| !was_failing)
    }

    /// Applies the changes to what is stored, so that two windows do not undo each other's.
    fn write_changes(&mut self) -> Result<(), SaveError> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let _lock = self.lock();
        let mut settings: Settings = match small_file::read(&self.path) {
            Ok(settings) => settings,
            Err(Unread::Missing) => Settings::default(),
            Err(Unread::Damaged) => {
                // It may hold something that the user can rescue.
                fs::rename(&self.path, self.path.with_extension("damaged.ron"))?;
                Settings::default()
            }
            Err(Unread::Failed(error)) => return Err(error),
        };
        self.amend(&mut settings);
        small_file::write(&self.path, &settings)?;
        self.unwritten.clear();
        Ok(())
    }

    fn amend(&self, settings: &mut Settings) {
        for amendment in &self.unwritten {
            settings.amend(amendment.clone());
        }
    }

    fn stamp(&self) -> Option<(SystemTime, u64)> {
        let metadata = fs::metadata(&self.path).ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }

    /// Keeps other windows out until it is dropped. A file system without locks goes without.
    fn lock(&self) -> Option<File> {
        fs::create_dir_all(self.path.parent()?).ok()?;
        let file = File::create(self.path.with_extension("lock")).ok()?;
        file.lock().ok()?;
        Some(file)
    }
}
