//! The library shares its disk with the store, where every move needs a little room.

use rusqlite::Connection;

use crate::error::Error;
use crate::library::Library;

/// What an import leaves free, or half of the free space if that is less.
const RESERVE_BYTES: u64 = 128 << 20;
/// The value of `auto_vacuum` in a file that can shrink.
const INCREMENTAL: i64 = 2;

impl Library {
    /// How many bytes an import may add. Where the system does not say, there is no limit.
    pub(crate) fn room_for_import(&self) -> u64 {
        fs4::available_space(self.path())
            .map_or(u64::MAX, |free| free - RESERVE_BYTES.min(free / 2))
    }

    /// Past `bytes` more than now, a write fails as on a full disk.
    pub(crate) fn limit_growth(&self, bytes: u64) -> Result<(), Error> {
        let pages = self.number("page_count")? as u64 + bytes / self.number("page_size")? as u64;
        Ok(self.connection.pragma_update(
            None,
            "max_page_count",
            pages.min(u32::MAX.into()) as i64,
        )?)
    }

    /// A write that only makes room. It works on a disk that is too full for a journal file.
    pub(crate) fn write_to_make_room<T>(
        &mut self,
        change: impl Fn(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.write(&change) {
            Err(Error::DiskFull) => {
                self.connection.pragma_update(None, "journal_mode", "MEMORY")?;
                let result = self.write(&change);
                self.connection.pragma_update(None, "journal_mode", "DELETE")?;
                result
            }
            result => result,
        }
    }

    /// Gives the disk back what deleted games took.
    pub(crate) fn shrink(&mut self) -> Result<(), Error> {
        let unused = self.number("freelist_count")?;
        if unused > 0 && self.number("auto_vacuum")? == INCREMENTAL {
            return self.write_to_make_room(|connection| {
                Ok(connection.pragma_query(None, "incremental_vacuum", |_| Ok(()))?)
            });
        }
        // An earlier release's file shrinks only by being copied, for which there may be no room.
        if unused > self.number("page_count")? / 2 {
            let _ = self.connection.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
        }
        Ok(())
    }

    fn number(&self, pragma: &str) -> Result<i64, Error> {
        Ok(self.connection.pragma_query_value(None, pragma, |row| row.get(0))?)
    }
}
