//! Each window autosaves in a folder of its own, which it locks. The system drops the lock when
//! the process ends, however it ends, so an unlocked folder holds a game that was left.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use save_file::{LoadError, SaveError, small_file};
use table::{Player, Table};

use super::folders::Folders;
use super::origin::Origin;

const GAME: &str = "game.bondesjakk";
const EDITED: &str = "edited.bondesjakk";
const ORIGIN: &str = "origin.ron";
const LOCK: &str = "lock";

/// All that an autosave holds.
pub struct Kept {
    pub table: Table,
    pub origin: Origin,
    /// The position in the editor, if that is open.
    pub edited: Option<Table>,
}

/// An unsaved game that no window has open.
#[derive(Debug, Clone)]
pub struct LeftGame {
    pub folder: PathBuf,
    pub table: Table,
}

/// What a menu shows of a [`LeftGame`].
#[derive(Debug, Clone)]
pub struct LeftGameEntry {
    pub folder: PathBuf,
    pub players: Vec<Player>,
    pub moves: usize,
}

impl From<LeftGame> for LeftGameEntry {
    fn from(LeftGame { folder, table }: LeftGame) -> Self {
        Self { folder, players: table.players().into(), moves: table.game().board_moves() }
    }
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
        Self::unlocked(folders.autosave.join(format!("{:016x}", rand::random::<u64>())))
    }

    fn unlocked(folder: PathBuf) -> Self {
        Self { folder, lock: None, written: None }
    }

    /// Takes the folder unless a window has it. One that cannot be locked can still be read.
    pub fn claim(folder: PathBuf) -> Option<Self> {
        match lock(&folder) {
            Ok(Some(lock)) => Some(Self { folder, lock: Some(lock), written: None }),
            Ok(None) => None,
            Err(_) => Some(Self::unlocked(folder)),
        }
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

    /// Reads each as it is asked for, and without its lock, so that nobody is kept from resuming it.
    pub fn left_games(folders: &Folders) -> impl Iterator<Item = LeftGame> + use<> {
        let free = Self::unclaimed(folders).map(|slot| Self::unlocked(slot.folder));
        free.filter(|slot| !slot.is_spare()).filter_map(|slot| {
            Some(LeftGame { table: save_file::load(&slot.game_path()).ok()?, folder: slot.folder })
        })
    }

    /// Removes old slots that hold nothing worth keeping. A young one may be about to be taken up
    /// by a window that is starting.
    pub fn tidy(folders: &Folders) {
        const YOUNG: Duration = Duration::from_secs(24 * 60 * 60);
        for entry in fs::read_dir(&folders.autosave).into_iter().flatten().flatten() {
            let age = entry.metadata().ok().and_then(|data| data.modified().ok()?.elapsed().ok());
            if age.is_some_and(|age| age > YOUNG)
                && let Some(slot) = Self::claim(entry.path())
                && slot.lock.is_some()
                && slot.is_spare()
            {
                slot.remove();
            }
        }
    }

    fn is_spare(&self) -> bool {
        if !self.game_path().exists() {
            return true;
        }
        let origin = self.origin();
        let is_elsewhere = origin.source.is_none_or(|source| source.is_intact() == Some(true));
        !origin.unsaved && is_elsewhere && !self.folder.join(EDITED).exists()
    }

    fn origin(&self) -> Origin {
        small_file::read(&self.folder.join(ORIGIN))
            .unwrap_or(Origin { unsaved: true, ..Origin::default() })
    }

    pub fn into_folder(self) -> PathBuf {
        self.folder
    }

    pub fn game_path(&self) -> PathBuf {
        self.folder.join(GAME)
    }

    pub fn read(&self) -> Result<Kept, LoadError> {
        let edited = save_file::load(&self.folder.join(EDITED)).ok();
        Ok(Kept { table: save_file::load(&self.game_path())?, origin: self.origin(), edited })
    }

    pub fn write(&mut self, kept: &Kept) -> Result<(), SaveError> {
        if self.lock.is_none() || !self.folder.join(LOCK).exists() {
            fs::create_dir_all(&self.folder)?;
            self.lock = lock(&self.folder)?;
            self.written = None;
        }
        match &kept.edited {
            Some(edited) => save_file::save(edited, &self.folder.join(EDITED))?,
            None => _ = fs::remove_file(self.folder.join(EDITED)),
        }
        if self.written.as_ref() == Some(&kept.origin) {
            return save_file::save(&kept.table, &self.game_path());
        }
        // A crash in between must not pair the new game with the old game's file, which Save would
        // then overwrite. With no origin, a game counts as unsaved, untitled and unrated.
        self.written = None;
        let _ = fs::remove_file(self.folder.join(ORIGIN));
        save_file::disk::sweep(&self.folder);
        save_file::save(&kept.table, &self.game_path())?;
        small_file::write(&self.folder.join(ORIGIN), &kept.origin)?;
        self.written = Some(kept.origin.clone());
        Ok(())
    }

    pub fn remove(self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// None if somebody else holds the lock.
fn lock(folder: &Path) -> io::Result<Option<File>> {
    let path = folder.join(LOCK);
    let writable = File::options().create(true).truncate(false).write(true).open(&path);
    let file = writable.or_else(|error| File::open(&path).map_err(|_| error))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // A file system without locks still gets its autosave.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}
