use std::io;

use rusqlite::ErrorCode;
use save_file::LoadError;

/// Why the store did not do as it was asked. Views word it; the English here is for logs and tests.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum StoreError {
    #[error("another program holds the store's lock")]
    Locked,
    #[error("the file is damaged, or is not a store")]
    Damaged,
    #[error("schema version {0} is too new")]
    TooNew(u32),
    #[error("the disk is full")]
    DiskFull,
    #[error("the store cannot be written")]
    ReadOnly,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("the game cannot be read: {0}")]
    BadGame(LoadError),
    #[error("the name is empty or too long")]
    BadName,
    #[error("somebody already has that name")]
    NameTaken,
    #[error("there is no room for more people")]
    TooManyPeople,
    #[error("{0}")]
    Other(String),
}

impl StoreError {
    /// Whether the file is at fault, and not what was asked for.
    pub fn is_fault(&self) -> bool {
        match self {
            Self::Locked
            | Self::Damaged
            | Self::TooNew(_)
            | Self::DiskFull
            | Self::ReadOnly
            | Self::Other(_) => true,
            Self::NoSuchGame
            | Self::BadGame(_)
            | Self::BadName
            | Self::NameTaken
            | Self::TooManyPeople => false,
        }
    }
}

impl From<rusqlite::Error> for StoreError {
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
                | FromSqlConversionFailure(..)
                | Utf8Error(..) => Self::Damaged,
                other => Self::Other(other.to_string()),
            },
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem | NotADirectory | AlreadyExists => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<ron::Error> for StoreError {
    fn from(error: ron::Error) -> Self {
        Self::Other(error.to_string())
    }
}

impl From<ron::error::SpannedError> for StoreError {
    fn from(_: ron::error::SpannedError) -> Self {
        Self::Damaged
    }
}
