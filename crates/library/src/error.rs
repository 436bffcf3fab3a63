use std::io;

use rusqlite::ErrorCode;

/// Why the library did not do as it was asked. Views word it; the English here is for logs and tests.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("another program holds the library's lock")]
    Locked,
    #[error("the file is damaged, or is not a library")]
    Damaged,
    #[error("schema version {0} is too new")]
    TooNew(u32),
    #[error("the disk is full")]
    DiskFull,
    #[error("the library cannot be written")]
    ReadOnly,
    #[error("another window is importing or deleting a collection")]
    ArchiveBusy,
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::*;
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::ReadOnly
            }
            _ => match error {
                InvalidColumnType(..)
                | IntegralValueOutOfRange(..)
                | FromSqlConversionFailure(..) => Self::Damaged,
                other => Self::Other(other.to_string()),
            },
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem | NotADirectory => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}
