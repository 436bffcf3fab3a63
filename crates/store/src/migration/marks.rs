//! Which sources have been moved in.

use std::path::Path;

use rusqlite::Connection;

use crate::error::StoreError;
use crate::store::milliseconds;

/// It changes with the contents, since an earlier release may write the source again.
pub fn of(source: &str, contents: &[&[u8]]) -> String {
    let mut checksum = crc32fast::Hasher::new();
    contents.iter().for_each(|bytes| checksum.update(bytes));
    format!("{source} {:08x}", checksum.finalize())
}

pub fn has(connection: &Connection, mark: &str) -> Result<bool, StoreError> {
    Ok(connection.prepare("SELECT 1 FROM migrated WHERE source = ?1")?.exists([mark])?)
}

/// Says whether it is new.
pub fn add(connection: &Connection, mark: &str) -> Result<bool, StoreError> {
    Ok(connection.execute("INSERT INTO migrated VALUES (?1) ON CONFLICT DO NOTHING", [mark])? > 0)
}

/// When a file was written, in milliseconds since 1970.
pub fn time_of(path: &Path) -> i64 {
    path.metadata().and_then(|file| file.modified()).map_or(0, milliseconds)
}
