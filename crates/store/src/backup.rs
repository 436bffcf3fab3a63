//! Copies of the store, and going back to one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::Connection;

use crate::error::StoreError;
use crate::folders::StoreFolders;
use crate::notice::StoreNotice;
use crate::store::{Store, connect_to, create_private_file, milliseconds, now};
use crate::{learning, schema};

/// Held while the store is opened, backed up or restored.
pub const MAINTENANCE_LOCK: &str = "maintenance";
const BETWEEN_BACKUPS: Duration = Duration::from_secs(10 * 60);
/// The earlier backup is replaced this seldom, so that it outlasts damage that is found late.
const BETWEEN_EARLIER_BACKUPS: Duration = Duration::from_secs(24 * 60 * 60);
/// Copying a larger store would keep the program from ending at once.
const LARGEST_AT_EXIT: u64 = 32 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Idle,
    Exit,
}

impl Store {
    /// Makes a backup if the store has changed and it is time for one.
    pub fn back_up_if_due(&self, occasion: Occasion) -> Result<(), StoreError> {
        let Some(folders) = &self.folders else { return Ok(()) };
        let store = fs::metadata(folders.store())?;
        let is_due = match modified(&folders.backups()[0]) {
            None => true,
            Some(made) if made > store.modified()? && made <= SystemTime::now() => false,
            Some(_) if occasion == Occasion::Exit && store.len() <= LARGEST_AT_EXIT => true,
            Some(made) => is_older(made, BETWEEN_BACKUPS),
        };
        match is_due.then(|| self.try_lock(MAINTENANCE_LOCK)).flatten() {
            Some(_lock) => back_up(&self.connection, folders),
            None => Ok(()),
        }
    }

    /// Reads all of the file.
    pub fn check(&self) -> Result<(), StoreError> {
        check(&self.connection)
    }
}

pub fn back_up(connection: &Connection, folders: &StoreFolders) -> Result<(), StoreError> {
    check(connection)?;
    let [latest, earlier] = folders.backups();
    let partial = latest.with_added_extension("partial");
    let copied = copy(connection, &partial);
    if copied.is_err() {
        let _ = fs::remove_file(&partial);
        return copied;
    }
    if latest.exists()
        && modified(&earlier).is_none_or(|made| is_older(made, BETWEEN_EARLIER_BACKUPS))
    {
        fs::rename(&latest, &earlier)?;
    }
    Ok(fs::rename(&partial, &latest)?)
}

/// Sets the store aside, and puts the latest sound backup in its place. Without one, there is no
/// store afterwards.
pub fn restore(folders: &StoreFolders) -> Result<StoreNotice, StoreError> {
    let store = folders.store();
    let partial = store.with_added_extension("partial");
    let backup = folders.backups().into_iter().find(|backup| is_sound(backup));
    if let Some(backup) = &backup {
        copy(&connect_to(backup)?, &partial)?;
        // Windows that are open can tell by this that their revisions mean nothing here.
        connect_to(&partial)?.execute("UPDATE home SET generation = random()", [])?;
    }
    let set_aside = folders.data.join(format!("games.damaged-{}.sqlite", now()));
    let set_aside = store.exists().then_some(set_aside);
    if let Some(set_aside) = &set_aside {
        fs::rename(&store, set_aside)?;
    }
    // SQLite would undo a journal that is left here into the restored file.
    if journal_of(&store).exists() {
        match &set_aside {
            Some(set_aside) => fs::rename(journal_of(&store), journal_of(set_aside))?,
            None => fs::remove_file(journal_of(&store))?,
        }
    }
    if backup.is_some() {
        fs::rename(&partial, &store)?;
    }
    let backup_time =
        backup.and_then(|backup| modified(&backup)).map(|made| milliseconds(made) / 1000);
    Ok(StoreNotice::Restored { backup_time, set_aside })
}

/// A file that is locked or too new is not damaged, and gives its error.
pub fn is_damaged(path: &Path) -> Result<bool, StoreError> {
    match connect_to(path).and_then(|connection| check(&connection)) {
        Ok(()) => Ok(false),
        Err(StoreError::Damaged) => Ok(true),
        Err(error) => Err(error),
    }
}

fn is_sound(backup: &Path) -> bool {
    backup.is_file() && is_damaged(backup) == Ok(false)
}

fn check(connection: &Connection) -> Result<(), StoreError> {
    if schema::version(connection)? == 0 {
        return Err(StoreError::Damaged);
    }
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(StoreError::Damaged);
    }
    learning::all(connection).map(|_| ())
}

fn copy(connection: &Connection, to: &Path) -> Result<(), StoreError> {
    let _ = fs::remove_file(to);
    create_private_file(to)?;
    let name = std::path::absolute(to)?;
    // As bytes, since a home folder's name need not be Unicode.
    connection.execute("VACUUM INTO CAST(?1 AS TEXT)", [name.as_os_str().as_encoded_bytes()])?;
    Ok(File::options().write(true).open(to)?.sync_all()?)
}

fn journal_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-journal");
    name.into()
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// A time in the future counts as old, since the computer's clock has been changed.
fn is_older(time: SystemTime, age: Duration) -> bool {
    time.elapsed().map_or(true, |elapsed| elapsed > age)
}
