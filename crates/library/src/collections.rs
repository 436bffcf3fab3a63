//! Listing and deleting collections. No search sees one that is not whole.

use std::fs::{File, TryLockError};

use crate::error::Error;
use crate::library::Library;

/// Holds for the entries that a search may see. The plus keeps SQLite from choosing the index of
/// collections over that of a name.
pub(crate) const IS_WHOLE: &str =
    "+collection NOT IN (SELECT id FROM collections WHERE NOT is_whole)";
/// How many entries are deleted in one transaction. More would make other windows wait.
const DELETED_AT_ONCE: u32 = 10_000;
/// From this number on, a name such as `Cup (2019)` has a year, and is not one of a series.
const YEARS: u32 = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct CollectionId(pub i64);

impl CollectionId {
    /// The games that were played here.
    pub const OWN: Self = Self(1);
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Collection {
    pub id: CollectionId,
    /// Empty for [`CollectionId::OWN`] and for the score sheets.
    pub name: String,
    pub games: u32,
}

impl Collection {
    pub fn is_score_sheets(&self) -> bool {
        self.name.is_empty() && self.id != CollectionId::OWN
    }
}

/// The right to have a collection that is not whole. The system takes it from a process that dies.
pub struct ImportLock(#[expect(dead_code, reason = "held until dropped")] File);

impl Library {
    /// Our own games first, and then in the order of import.
    pub fn collections(&self) -> Result<Vec<Collection>, Error> {
        self.read(|connection| {
            let mut query = connection.prepare(
                "SELECT id, name, iif(id = ?1, (SELECT count(*) FROM entries WHERE collection = ?1), games)
                 FROM collections WHERE is_whole ORDER BY id",
            )?;
            let rows = query.query_map([CollectionId::OWN.0], |row| {
                let (id, name, games) = row.try_into()?;
                Ok(Collection { id: CollectionId(id), name, games })
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// A game that another collection has too stays, with the notes that it has there.
    /// Our own games cannot be deleted in this way.
    pub fn delete_collection(&mut self, id: CollectionId) -> Result<(), Error> {
        let lock = self.lock_archive()?;
        self.write_to_make_room(|connection| {
            let hide = "UPDATE collections SET is_whole = 0 WHERE id = ?1 AND id != ?2";
            Ok(connection.execute(hide, [id.0, CollectionId::OWN.0])?)
        })?;
        self.sweep(&lock)
    }

    /// The name for a new collection, such as `club` or else `club (2)`, and the one before it in that series.
    pub(crate) fn free_name(&self, name: &str) -> Result<(String, Option<Collection>), Error> {
        let number_of = |collection: &Collection| match collection.name.strip_prefix(name)? {
            "" => Some(1),
            rest => rest.strip_prefix(" (")?.strip_suffix(')')?.parse().ok().filter(|&n| n < YEARS),
        };
        let imported = self.collections()?.into_iter().filter(|old| old.id != CollectionId::OWN);
        let series = imported.filter_map(|old| Some((number_of(&old)?, old)));
        Ok(match series.max_by_key(|&(number, _)| number) {
            Some((number, last)) => (format!("{name} ({})", number + 1), Some(last)),
            None => (name.into(), None),
        })
    }

    pub(crate) fn lock_archive(&self) -> Result<ImportLock, Error> {
        let path = self.path().with_added_extension("lock");
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(ImportLock(file)),
            Err(TryLockError::WouldBlock) => Err(Error::ArchiveBusy),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Removes what a deleted collection, or a cancelled or killed import, has left.
    pub(crate) fn sweep(&mut self, _: &ImportLock) -> Result<(), Error> {
        const BROKEN: &str = "(SELECT id FROM collections WHERE NOT is_whole)";
        for (table, at_once) in [("parts", 1), ("entries", DELETED_AT_ONCE)] {
            let delete = format!(
                "DELETE FROM {table} WHERE id IN (SELECT id FROM {table} WHERE collection IN {BROKEN} LIMIT ?1)"
            );
            while self
                .write_to_make_room(|connection| Ok(connection.execute(&delete, [at_once])?))?
                > 0
            {
                // Another window's write looks for its turn only now and then.
                std::thread::sleep(std::time::Duration::from_millis(25));
            }
        }
        self.write_to_make_room(|connection| {
            if connection.execute("DELETE FROM collections WHERE NOT is_whole", [])? > 0 {
                connection.execute(
                    "DELETE FROM names WHERE NOT EXISTS (
                         SELECT 1 FROM entries WHERE x = names.id OR o = names.id OR event = names.id)",
                    [],
                )?;
            }
            Ok(())
        })?;
        self.shrink()
    }
}
