use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::error::Error;
use crate::schema::{self, VERSION};

/// How long a call waits for another window's transaction.
const PATIENCE: Duration = Duration::from_secs(2);

/// An open library. Its calls wait for the disk.
pub struct Library {
    connection: Connection,
    path: PathBuf,
}

impl Library {
    /// Makes the file if it is not there, and brings an older one up to date.
    pub fn open(path: &Path) -> Result<Self, Error> {
        // SQLite would take a relative name that begins with `file:` for a URI.
        let path = std::path::absolute(path)?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        // SQLite takes a file of one byte for an empty one.
        if fs::metadata(&path).is_ok_and(|file| !file.is_file() || file.len() == 1) {
            return Err(Error::Damaged);
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let connection = Connection::open_with_flags(&path, flags)?;
        connection.busy_timeout(PATIENCE)?;
        connection.pragma_update(None, "foreign_keys", true)?;
        let version = schema::version(&connection)?;
        for table in schema::SMALL_TABLES.into_iter().filter(|_| version > 0) {
            let check = format!("PRAGMA quick_check({table})");
            if connection.query_row(&check, [], |row| row.get::<_, String>(0))? != "ok" {
                return Err(Error::Damaged);
            }
        }
        let mut library = Self { connection, path };
        if version < VERSION {
            library.write(|_| Ok(()))?;
        }
        Ok(library)
    }

    /// Changes whenever another window has written.
    pub fn revision(&self) -> Result<i64, Error> {
        Ok(self.connection.query_row("PRAGMA data_version", [], |row| row.get(0))?)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// So that a large import does not go to the disk for each game.
    pub(crate) fn widen_cache(&self) -> Result<(), Error> {
        const KIB: i32 = 64 << 10;
        Ok(self.connection.pragma_update(None, "cache_size", -KIB)?)
    }

    /// A newer program may have upgraded the file since it was opened, so each transaction looks.
    pub(crate) fn read<T>(
        &self,
        look: impl FnOnce(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let transaction = self.connection.unchecked_transaction()?;
        schema::version(&transaction)?;
        look(&transaction)
    }

    pub(crate) fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::upgrade(&transaction)?;
        let result = change(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }
}

#[test]
fn a_full_disk_is_named_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = Library::open(&folder.path().join("library.sqlite")).unwrap();
    library.connection.pragma_update(None, "max_page_count", 1).unwrap();
    let long_progress = "x".repeat(100_000);
    assert_eq!(library.add_person("Ann", 0, &long_progress), Err(Error::DiskFull));
    assert_eq!(library.people(), Ok(Vec::new()));
}
