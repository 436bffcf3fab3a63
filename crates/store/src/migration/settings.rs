//! The guest's progress, which was in `settings.ron`.

use std::path::Path;

use rusqlite::Connection;
use save_file::small_file;
use serde::Deserialize;

use super::marks;
use crate::error::StoreError;
use crate::learning;
use crate::person::PersonId;
use crate::progress::Progress;

#[derive(Default, Deserialize)]
#[serde(default, rename = "Settings")]
struct OldSettings {
    progress: Progress,
    person: Option<i64>,
}

pub struct OldProgress {
    pub mark: String,
    progress: Progress,
}

impl OldProgress {
    /// None if the file has none.
    pub fn read(settings: &Path) -> Option<Self> {
        let OldSettings { progress, .. } = small_file::read(settings).ok()?;
        let mark = marks::of("progress", &[ron::to_string(&progress).ok()?.as_bytes()]);
        (progress != Progress::default()).then_some(Self { mark, progress })
    }

    pub fn move_in(&self, connection: &Connection) -> Result<(), StoreError> {
        if marks::add(connection, &self.mark)? {
            learning::change(connection, None, |guests| guests.absorb(self.progress.clone()))?;
        }
        Ok(())
    }
}

/// Whose window the unfinished games were in, as far as is known.
pub fn chosen_person(settings: &Path) -> Option<PersonId> {
    small_file::read::<OldSettings>(settings).ok()?.person.map(PersonId)
}
