//! A new collection. It is written in short transactions, so that other windows can go on, and
//! stays out of sight until the last of them.

use rusqlite::params;

use crate::collections::{CollectionId, ImportLock};
use crate::entry::IndexedGame;
use crate::error::Error;
use crate::library::Library;
use crate::writer::{Source, Writer};

const GAMES_IN_A_BATCH: usize = 10_000;
const BYTES_IN_A_BATCH: usize = 16 << 20;
const POSTINGS_IN_A_PART: usize = 2_000_000;

/// An import under way. If it is dropped before it has finished, nothing of it is kept.
pub struct Import<'a> {
    library: &'a mut Library,
    lock: ImportLock,
    collection: CollectionId,
    writer: Writer,
    batch: Vec<IndexedGame>,
    batch_bytes: usize,
    count: Imported,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: u32,
    /// Games that some collection had already.
    pub duplicates: u32,
}

impl Library {
    pub fn begin_import(&mut self, name: &str) -> Result<Import<'_>, Error> {
        self.begin_import_within(name, Self::room_for_import)
    }

    fn begin_import_within(
        &mut self,
        name: &str,
        room: fn(&Self) -> u64,
    ) -> Result<Import<'_>, Error> {
        let lock = self.lock_archive()?;
        self.widen_cache()?;
        self.sweep(&lock)?;
        self.limit_growth(room(self))?;
        let collection = self.write(|connection| {
            connection.execute("INSERT INTO collections VALUES (NULL, ?1, 0, 0)", [name])?;
            Ok(CollectionId(connection.last_insert_rowid()))
        })?;
        Ok(Import {
            library: self,
            lock,
            collection,
            writer: Writer::new(collection),
            batch: Vec::new(),
            batch_bytes: 0,
            count: Imported::default(),
        })
    }
}

impl Import<'_> {
    /// After an error the import must be dropped.
    pub fn add(&mut self, entry: IndexedGame) -> Result<(), Error> {
        self.batch_bytes += entry.file.len();
        self.batch.push(entry);
        if self.batch.len() >= GAMES_IN_A_BATCH || self.batch_bytes >= BYTES_IN_A_BATCH {
            self.write_batch()?;
        }
        if self.writer.postings_due() >= POSTINGS_IN_A_PART {
            self.library.write(|connection| self.writer.write_postings(connection))?;
        }
        Ok(())
    }

    /// A collection with no new game is not kept.
    pub fn finish(mut self) -> Result<Imported, Error> {
        self.write_batch()?;
        let (added, collection) = (self.count.added, self.collection.0);
        self.library.write(|connection| {
            self.writer.write_postings(connection)?;
            let reveal = "UPDATE collections SET games = ?1, is_whole = ?1 > 0 WHERE id = ?2";
            Ok(connection.execute(reveal, params![added, collection])?)
        })?;
        Ok(self.count)
    }

    fn write_batch(&mut self) -> Result<(), Error> {
        let entries = self.batch.iter().map(|entry| (entry, Source::Import));
        let added = self.library.write(|connection| self.writer.write(connection, entries))?;
        self.count.added += added;
        self.count.duplicates += self.batch.len() as u32 - added;
        self.batch.clear();
        self.batch_bytes = 0;
        Ok(())
    }
}

impl Drop for Import<'_> {
    fn drop(&mut self) {
        let _ = self.library.limit_growth(u64::MAX);
        // What this fails to remove is out of sight, and goes before the next import.
        let _ = self.library.sweep(&self.lock);
    }
}

/// Guards against: such an import left its rows, and then nothing could be kept or deleted.
#[test]
fn an_import_that_runs_out_of_room_gives_all_of_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = Library::open(&folder.path().join("library.sqlite")).unwrap();
    let size = |library: &Library| library.path().metadata().unwrap().len();
    let size_before = size(&library);
    let game = bondesjakk_core::Game::new(bondesjakk_core::Position::new(Default::default()));
    let entry = |number: u32| {
        IndexedGame::new(
            &game,
            &[number.to_string(), String::new()],
            &Default::default(),
            "x".repeat(1 << 20),
        )
    };

    let mut import = library.begin_import_within("large", |_| 20 << 20).unwrap();
    assert_eq!((0..40).try_for_each(|number| import.add(entry(number))), Err(Error::DiskFull));
    assert_eq!(import.count.added, 16, "the first batch fitted");
    drop(import);

    assert!(size(&library) <= size_before);
    let mut import = library.begin_import("small").unwrap();
    import.add(entry(0)).unwrap();
    assert_eq!(import.finish().unwrap().added, 1);
}
