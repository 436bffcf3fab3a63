use std::path::PathBuf;

/// What happened while the store was opened, and the user must be told.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StoreNotice {
    /// The store was damaged or gone.
    Restored {
        /// When the backup was made, in seconds since 1970. None if there was none, and the store is new.
        backup_time: Option<i64>,
        /// Where the damaged file is now.
        set_aside: Option<PathBuf>,
    },
    /// A file of an earlier release cannot be read. It is left where it is.
    NotMigrated(PathBuf),
}
