//! Opening the store: mending it if need be, and moving in what earlier releases have left.

use crate::backup::{self, MAINTENANCE_LOCK};
use crate::error::StoreError;
use crate::folders::StoreFolders;
use crate::locks::Lock;
use crate::migration;
use crate::notice::StoreNotice;
use crate::store::{Store, create_private_file};

impl Store {
    /// Makes the store if it is not there. What the user must be told goes to `notices`, also if it
    /// then fails.
    pub fn open(
        folders: &StoreFolders,
        notices: &mut Vec<StoreNotice>,
    ) -> Result<Self, StoreError> {
        let _lock = Lock::wait_for(&folders.lock_file(MAINTENANCE_LOCK));
        // SQLite takes a file of no bytes, or of one, for a new database.
        let is_blank = std::fs::metadata(folders.store()).map_or(true, |file| file.len() <= 1);
        if is_blank && folders.backups().iter().any(|backup| backup.exists()) {
            notices.push(backup::restore(folders)?);
        }
        match connect_and_migrate(folders, notices) {
            Err(StoreError::Damaged) if backup::is_damaged(&folders.store())? => {
                notices.push(backup::restore(folders)?);
                connect_and_migrate(folders, notices)
            }
            opened => opened,
        }
    }

    /// As [`open`](Self::open), but it first reads all of the file, and restores it if any of it is damaged.
    pub fn open_checked(
        folders: &StoreFolders,
        notices: &mut Vec<StoreNotice>,
    ) -> Result<Self, StoreError> {
        let store = Self::open(folders, notices)?;
        if store.check() != Err(StoreError::Damaged) {
            return Ok(store);
        }
        drop(store);
        notices.extend(Self::restore_if_damaged(folders)?);
        Self::open(folders, notices)
    }

    /// Restores the store if it is damaged. To be called after [`StoreError::Damaged`], with the
    /// store closed.
    pub fn restore_if_damaged(folders: &StoreFolders) -> Result<Option<StoreNotice>, StoreError> {
        let _lock = Lock::wait_for(&folders.lock_file(MAINTENANCE_LOCK));
        backup::is_damaged(&folders.store())?.then(|| backup::restore(folders)).transpose()
    }
}

fn connect_and_migrate(
    folders: &StoreFolders,
    notices: &mut Vec<StoreNotice>,
) -> Result<Store, StoreError> {
    if !folders.store().exists() {
        create_private_file(&folders.store())?;
    }
    let mut store = Store::connect(folders)?;
    migration::run(&mut store, folders, notices)?;
    Ok(store)
}
