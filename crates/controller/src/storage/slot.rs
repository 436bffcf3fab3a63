//! Each window autosaves in a folder of its own, which it locks. The system drops the lock when
//! the process ends, however it ends, so an unlocked folder holds a game that was left.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Folders, StoredPath, small_file};
use crate::Table;
use crate::save::{self, LoadError, SaveError};

const GAME: &str = "game.bondesjakk";
const ORIGIN: &str = "origin.ron";
const LOCK: &str = "lock";

/// How a game relates to the user's own files.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub source: Option<Source>,
    pub unsaved: bool,
}

/// The file that a game was opened from or saved to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Source {
    path: StoredPath,
    checksum: u32,
}

impl Source {
    pub fn new(path: PathBuf, contents: &[u8]) -> Self {
        Self { path: path.into(), checksum: crc32fast::hash(contents) }
    }

    pub fn path(&self) -> &Path {
        self.path.as_path()
    }

    /// Whether the file still holds what it held; none if it is gone.
    pub fn is_intact(&self) -> Option<bool> {
        match save::disk::read(self.path(), save::MAX_FILE_BYTES) {
            Ok(contents) => Some(crc32fast::hash(&contents) == self.checksum),
            Err(LoadError::TooLarge) => Some(false),
            Err(_) => None,
        }
    }
}

/// An unsaved game that no window has open.
#[derive(Debug, Clone)]
pub struct LeftGame {
    pub folder: PathBuf,
    pub table: Table,
}

#[derive(Debug)]
pub struct Slot {
    folder: PathBuf,
    lock: Option<File>,
    written: Option<Origin>,
}

impl Slot {
    /// Nothing is created before the first write.
    pub fn fresh(folders: &Folders) -> Self {
        let folder = folders.autosave.join(format!("{:016x}", rand::random::<u64>()));
        Self { folder, lock: None, written: None }
    }

    /// Takes the folder unless a window has it.
    pub fn claim(folder: PathBuf) -> Option<Self> {
        let lock = lock(&folder).ok()??;
        Some(Self { folder, lock: Some(lock), written: None })
    }

    /// The slots that no window has, the most recently written first.
    pub fn unclaimed(folders: &Folders) -> impl Iterator<Item = Self> + use<> {
        let entries = fs::read_dir(&folders.autosave).into_iter().flatten().flatten();
        let mut dated: Vec<_> = entries
            .filter_map(|entry| {
                Some((fs::metadata(entry.path().join(GAME)).ok()?.modified().ok()?, entry.path()))
            })
            .collect();
        dated.sort_by_key(|(written, _)| Reverse(*written));
        dated.into_iter().filter_map(|(_, folder)| Self::claim(folder))
    }

    pub fn left_games(folders: &Folders) -> Vec<LeftGame> {
        let unsaved = Self::unclaimed(folders).filter(|slot| !slot.is_spare());
        unsaved
            .filter_map(|slot| Some(LeftGame { table: slot.read().ok()?.0, folder: slot.folder }))
            .collect()
    }

    /// Removes old slots that hold nothing worth keeping. A young one may be about to be taken up
    /// by a window that is starting.
    pub fn tidy(folders: &Folders) {
        const YOUNG: Duration = Duration::from_secs(24 * 60 * 60);
        for entry in fs::read_dir(&folders.autosave).into_iter().flatten().flatten() {
            let age = entry.metadata().ok().and_then(|data| data.modified().ok()?.elapsed().ok());
            if age.is_some_and(|age| age > YOUNG)
                && let Some(slot) = Self::claim(entry.path())
                && slot.is_spare()
            {
                slot.remove();
            }
        }
    }

    fn is_spare(&self) -> bool {
        let origin = self.origin();
        let elsewhere = origin.source.is_none_or(|source| source.is_intact() == Some(true));
        !self.game_path().exists() || (!origin.unsaved && elsewhere)
    }

    fn origin(&self) -> Origin {
        small_file::read(&self.folder.join(ORIGIN))
            .unwrap_or(Origin { source: None, unsaved: true })
    }

    pub fn game_path(&self) -> PathBuf {
        self.folder.join(GAME)
    }

    pub fn read(&self) -> Result<(Table, Origin), LoadError> {
        Ok((save::load(&self.game_path())?, self.origin()))
    }

    pub fn write(&mut self, table: &Table, origin: &Origin) -> Result<(), SaveError> {
        if self.lock.is_none() || !self.folder.join(LOCK).exists() {
            fs::create_dir_all(&self.folder)?;
            self.lock = lock(&self.folder)?;
            self.written = None;
        }
        if self.written.as_ref() == Some(origin) {
            return save::save(table, &self.game_path());
        }
        // A crash in between must not pair the new game with the old game's file, which Save would
        // then overwrite. With no origin, a game counts as unsaved and untitled.
        self.written = None;
        let _ = fs::remove_file(self.folder.join(ORIGIN));
        save::disk::sweep(&self.folder);
        save::save(table, &self.game_path())?;
        small_file::write(&self.folder.join(ORIGIN), origin)?;
        self.written = Some(origin.clone());
        Ok(())
    }

    pub fn remove(self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// None if somebody else holds the lock.
fn lock(folder: &Path) -> std::io::Result<Option<File>> {
    let file = File::options().create(true).truncate(false).write(true).open(folder.join(LOCK))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // A file system without locks still gets its autosave.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}
