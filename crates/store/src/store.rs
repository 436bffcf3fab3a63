use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::error::StoreError;
use crate::folders::StoreFolders;
use crate::locks::Lock;
use crate::schema::{self, VERSION};

/// How long a call waits for another window's transaction.
const PATIENCE: Duration = Duration::from_secs(2);

/// An open store.
pub struct Store {
    pub(crate) connection: Connection,
    /// None for one in memory.
    pub(crate) folders: Option<StoreFolders>,
}

impl Store {
    /// One that ends with the program.
    pub fn in_memory() -> Result<Self, StoreError> {
        Self::prepared(Connection::open_in_memory()?, None)
    }

    /// Only connects, and neither restores nor migrates: for a second thread of a program that
    /// has [opened](Self::open) the store.
    pub fn connect(folders: &StoreFolders) -> Result<Self, StoreError> {
        Self::prepared(connect_to(&folders.store())?, Some(folders.clone()))
    }

    fn prepared(connection: Connection, folders: Option<StoreFolders>) -> Result<Self, StoreError> {
        let version = schema::version(&connection)?;
        let mut store = Self { connection, folders };
        if version < VERSION {
            store.write(|_| Ok(()))?;
        }
        Ok(store)
    }

    /// Changes whenever another program has written.
    pub fn data_version(&self) -> Result<i64, StoreError> {
        Ok(self.connection.query_row("PRAGMA data_version", [], |row| row.get(0))?)
    }

    /// None if another window holds the lock of that name.
    pub fn try_lock(&self, name: &str) -> Option<Lock> {
        match &self.folders {
            Some(folders) => Lock::try_take(&folders.lock_file(name)),
            None => Some(Lock::default()),
        }
    }

    /// A newer program may have upgraded the file since it was opened, so each transaction looks.
    pub(crate) fn read<T>(
        &self,
        look: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let transaction = self.connection.unchecked_transaction()?;
        schema::version(&transaction)?;
        look(&transaction)
    }

    pub(crate) fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::upgrade(&transaction)?;
        let result = change(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }
}

/// Opens an SQLite file, and never creates one.
pub fn connect_to(path: &Path) -> Result<Connection, StoreError> {
    // SQLite would take a relative name that begins with `file:` for a URI.
    let path = std::path::absolute(path)?;
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(PATIENCE)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(connection)
}

/// Makes an empty file that only its owner can read, since the store holds secret keys.
pub fn create_private_file(path: &Path) -> Result<(), StoreError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)?;
    Ok(())
}

/// Since 1970.
pub fn milliseconds(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

pub fn now() -> i64 {
    milliseconds(SystemTime::now())
}
