//! The file, as `docs/analysis.md` describes it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

/// The schema that is written, and the newest that is read.
pub const VERSION: u32 = 1;
/// "Bsja", which tells our file from other databases.
const APPLICATION_ID: i32 = 0x4273_6a61;
/// How long a call waits for another window's transaction.
const PATIENCE: Duration = Duration::from_secs(5);

const SCHEMA: &str = "
    CREATE TABLE estimates (
        position INTEGER NOT NULL,
        rules TEXT NOT NULL,
        engine TEXT NOT NULL,
        chance REAL NOT NULL,
        depth INTEGER NOT NULL,
        line TEXT NOT NULL,
        is_checked INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (position, rules, engine)
    ) WITHOUT ROWID;
    CREATE TABLE proofs (
        position INTEGER NOT NULL,
        rules TEXT NOT NULL,
        is_won INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (position, rules)
    ) WITHOUT ROWID;
    CREATE TABLE reviews (key INTEGER PRIMARY KEY, findings TEXT NOT NULL);
";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum AnalysisStoreError {
    #[error("the file is from a newer release")]
    TooNew,
    #[error("the file is damaged")]
    Damaged,
    #[error("the disk is full")]
    DiskFull,
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for AnalysisStoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for AnalysisStoreError {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

/// Its copies share one connection, which is opened when it is first needed. A failure stops no
/// analysis: nothing is read or written then, and [`fault`](Self::fault) says why.
#[derive(Clone, Default)]
pub struct AnalysisStore(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// None for a store in memory.
    path: Option<PathBuf>,
    connection: Mutex<Option<Connection>>,
    fault: Mutex<Option<AnalysisStoreError>>,
    writes: AtomicU64,
}

impl AnalysisStore {
    pub fn at(path: PathBuf) -> Self {
        Self(Arc::new(Shared { path: Some(path), ..Shared::default() }))
    }

    /// Why something has not been stored. [`Damaged`](AnalysisStoreError::Damaged) means that the
    /// file was set aside, and a new one begun. This call does not wait.
    pub fn fault(&self) -> Option<AnalysisStoreError> {
        self.0.fault.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Changes whenever this program has stored something new. This call does not wait.
    pub fn revision(&self) -> u64 {
        self.0.writes.load(Ordering::Relaxed)
    }

    pub(crate) fn read<T>(&self, look: impl Fn(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        self.with(false, |connection| look(connection))
    }

    pub(crate) fn write(&self, change: impl Fn(&Connection) -> rusqlite::Result<()>) {
        let has_changed = self.with(true, |connection| {
            let before = connection.total_changes();
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            change(&transaction)?;
            transaction.commit()?;
            Ok(connection.total_changes() != before)
        });
        if has_changed == Some(true) {
            self.0.writes.fetch_add(1, Ordering::Relaxed);
            let mut fault = self.0.fault.lock().unwrap_or_else(PoisonError::into_inner);
            fault.take_if(|fault| *fault != AnalysisStoreError::Damaged);
        }
    }

    fn with<T>(
        &self,
        creates: bool,
        work: impl Fn(&mut Connection) -> rusqlite::Result<T>,
    ) -> Option<T> {
        let mut open = self.0.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let path = self.0.path.as_deref();
        if open.is_none() && !creates && !path.is_some_and(Path::exists) {
            return None;
        }
        let mut attempt = || {
            let mut connection = open.take().map_or_else(|| connect(path), Ok)?;
            let done = work(&mut connection)?;
            *open = Some(connection);
            Ok(done)
        };
        let mut result: Result<T, AnalysisStoreError> = attempt();
        if let (Err(AnalysisStoreError::Damaged), Some(path)) = (&result, path) {
            self.note_fault(AnalysisStoreError::Damaged);
            result = set_aside(path).map_err(Into::into).and_then(|()| attempt());
        }
        result.map_err(|error| self.note_fault(error)).ok()
    }

    fn note_fault(&self, error: AnalysisStoreError) {
        *self.0.fault.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
    }
}

fn connect(path: Option<&Path>) -> Result<Connection, AnalysisStoreError> {
    let mut connection = match path {
        Some(path) => {
            // SQLite would take a relative name that begins with `file:` for a URI.
            let path = std::path::absolute(path)?;
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            Connection::open(path)?
        }
        None => Connection::open_in_memory()?,
    };
    connection.busy_timeout(PATIENCE)?;
    if version(&connection)? == 0 {
        // A search writes many times a second, and a power cut may cost the latest of those.
        connection.pragma_update(None, "journal_mode", "WAL")?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if version(&transaction)? == 0 {
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        transaction.commit()?;
    }
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    Ok(connection)
}

/// 0 while the file is empty.
fn version(connection: &Connection) -> Result<u32, AnalysisStoreError> {
    let query =
        "SELECT application_id, user_version FROM pragma_application_id, pragma_user_version";
    match connection.query_row(query, [], |row| row.try_into())? {
        (0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1..=VERSION) => Ok(version),
        (APPLICATION_ID, _) => Err(AnalysisStoreError::TooNew),
        _ => Err(AnalysisStoreError::Damaged),
    }
}

fn set_aside(path: &Path) -> io::Result<()> {
    // The log must not be played into the new file.
    for ending in ["sqlite-wal", "sqlite-shm"] {
        let _ = fs::remove_file(path.with_extension(ending));
    }
    fs::rename(path, path.with_extension("damaged.sqlite"))
}
