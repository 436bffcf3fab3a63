//! A new collection. It is written in short transactions, so that other windows can go on, and
//! stays out of sight until the last of them.

use bondesjakk_engine::Stop;
use rusqlite::{Connection, params};

use crate::collections::{Collection, CollectionId, ImportLock};
use crate::entry::IndexedGame;
use crate::error::Error;
use crate::library::Library;
use crate::twins::{self, KeyWriter, TwinFinder};
use crate::writer::Writer;

const GAMES_IN_A_BATCH: usize = 10_000;
const BYTES_IN_A_BATCH: usize = 16 << 20;
const POSTINGS_IN_A_PART: usize = 2_000_000;

/// An import under way. If it is dropped before it has finished, nothing of it is kept.
pub struct Import<'a> {
    library: &'a mut Library,
    lock: ImportLock,
    collection: NewCollection,
    batch: Vec<IndexedGame>,
    batch_bytes: usize,
}

pub(crate) struct NewCollection {
    id: CollectionId,
    writer: Writer,
    /// Twins count as one.
    games: u32,
    count: Imported,
    /// The latest collection of the same name, for as long as it has all that this one has brought.
    namesake: Option<Collection>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games that were new to the library.
    pub added: u32,
    /// Games that it had already, with all their notes.
    pub duplicates: u32,
    /// Games that it had already, and that brought new notes, variations or details.
    pub annotated: u32,
}

impl Library {
    /// Once `stop` is set, the import must be dropped. `progress` hears of the work on the games of an
    /// earlier version, if there is any.
    pub fn begin_import(
        &mut self,
        name: &str,
        stop: &Stop,
        progress: impl FnMut(f32),
    ) -> Result<Import<'_>, Error> {
        self.begin_import_within(name, stop, progress, Self::room_for_import)
    }

    fn begin_import_within(
        &mut self,
        name: &str,
        stop: &Stop,
        progress: impl FnMut(f32),
        room: fn(&Self) -> u64,
    ) -> Result<Import<'_>, Error> {
        let lock = self.lock_archive()?;
        self.widen_cache()?;
        self.sweep(&lock)?;
        self.limit_growth(room(self))?;
        twins::add_missing_keys(self, stop, progress)?;
        let (name, namesake) = self.free_name(name)?;
        let id = self.write(|connection| {
            connection.execute("INSERT INTO collections VALUES (NULL, ?1, 0, 0)", [&name])?;
            Ok(CollectionId(connection.last_insert_rowid()))
        })?;
        let (writer, count) = (Writer::new(id), Imported::default());
        let collection = NewCollection { id, writer, games: 0, count, namesake };
        Ok(Import { library: self, lock, collection, batch: Vec::new(), batch_bytes: 0 })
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
        let writer = &mut self.collection.writer;
        if writer.postings_due() >= POSTINGS_IN_A_PART {
            self.library.write(|connection| writer.write_postings(connection))?;
        }
        Ok(())
    }

    /// A collection is not kept if it is empty, or only repeats the latest of its name.
    pub fn finish(mut self) -> Result<Imported, Error> {
        self.write_batch()?;
        let NewCollection { id, writer, games, count, namesake } = &mut self.collection;
        let is_repeat = namesake.as_ref().is_some_and(|namesake| namesake.games == *games);
        if *games > 0 && !is_repeat {
            self.library.write(|connection| {
                writer.write_postings(connection)?;
                let reveal = "UPDATE collections SET games = ?1, is_whole = 1 WHERE id = ?2";
                Ok(connection.execute(reveal, params![*games, id.0])?)
            })?;
        }
        Ok(*count)
    }

    fn write_batch(&mut self) -> Result<(), Error> {
        self.library.write(|connection| self.collection.write(connection, &self.batch))?;
        self.batch.clear();
        self.batch_bytes = 0;
        Ok(())
    }
}

impl NewCollection {
    /// Adds a few games to a collection that is whole. Its number of games is left to the caller.
    pub fn add_to(
        connection: &Connection,
        id: CollectionId,
        entries: &[IndexedGame],
    ) -> Result<Imported, Error> {
        let (writer, count) = (Writer::new(id), Imported::default());
        let mut addition = Self { id, writer, games: 0, count, namesake: None };
        addition.write(connection, entries)?;
        addition.writer.write_postings(connection)?;
        Ok(addition.count)
    }

    fn write(&mut self, connection: &Connection, entries: &[IndexedGame]) -> Result<(), Error> {
        let mut finder = TwinFinder::new(connection)?;
        let mut inserter = self.writer.inserter(connection)?;
        let mut key_writer = KeyWriter::new(connection)?;
        let mut insert_file = connection.prepare("INSERT INTO entry_files VALUES (?1, ?2)")?;
        let mut count = self.count;
        for entry in entries {
            let known = finder.find(entry, self.id)?;
            match &known {
                None => count.added += 1,
                Some(known) if known.lacks_something => count.annotated += 1,
                Some(_) => count.duplicates += 1,
            }
            let is_covered_by =
                |collection| known.as_ref().is_some_and(|known| known.is_covered_by(collection));
            self.namesake.take_if(|namesake| !is_covered_by(namesake.id));
            if is_covered_by(self.id) {
                continue;
            }
            self.games += u32::from(!known.as_ref().is_some_and(|known| known.is_in(self.id)));
            let id = inserter.insert(entry, known.map(|known| known.id))?;
            insert_file.execute(params![id, entry.file])?;
            key_writer.write(id, &entry.twin_key)?;
        }
        self.count = count;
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

    let mut import =
        library.begin_import_within("large", &Stop::new(), |_| {}, |_| 20 << 20).unwrap();
    assert_eq!((0..40).try_for_each(|number| import.add(entry(number))), Err(Error::DiskFull));
    assert_eq!(import.collection.count.added, 16, "the first batch fitted");
    drop(import);

    assert!(size(&library) <= size_before);
    let mut import = library.begin_import("small", &Stop::new(), |_| {}).unwrap();
    import.add(entry(0)).unwrap();
    assert_eq!(import.finish().unwrap().added, 1);
}
