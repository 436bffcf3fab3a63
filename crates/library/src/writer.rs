//! Puts entries in the tables.

use std::collections::HashMap;

use rusqlite::{Connection, params};

use crate::OwnGameVersion;
use crate::collections::CollectionId;
use crate::entry::{IndexedGame, folded, rule_number};
use crate::error::Error;
use crate::postings::{self, Posting};

/// Where an entry comes from.
#[derive(Clone, Copy)]
pub enum Source {
    Import,
    Own(OwnGameVersion),
}

/// Of no further use once a transaction that it wrote in has failed.
pub struct Writer {
    collection: CollectionId,
    names: HashMap<String, i64>,
    postings: Vec<Posting>,
}

impl Writer {
    pub fn new(collection: CollectionId) -> Self {
        Self { collection, names: HashMap::new(), postings: Vec::new() }
    }

    pub fn postings_due(&self) -> usize {
        self.postings.len()
    }

    /// Gives how many were new. Their postings wait for [`write_postings`](Self::write_postings).
    pub fn write<'a>(
        &mut self,
        connection: &Connection,
        entries: impl IntoIterator<Item = (&'a IndexedGame, Source)>,
    ) -> Result<u32, Error> {
        let mut known = connection.prepare("SELECT 1 FROM entries WHERE identity = ?1")?;
        let mut known_own = connection.prepare("SELECT 1 FROM own_entries WHERE key = ?1")?;
        let mut insert_own = connection.prepare("INSERT INTO own_entries VALUES (?1, ?2, ?3)")?;
        let mut insert = connection.prepare(
            "INSERT INTO entries (collection, identity, x, o, event, year, rule, result, opening, moves)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
        )?;
        let mut insert_file = connection.prepare("INSERT INTO entry_files VALUES (?1, ?2)")?;
        let mut name_ids = NameIds::new(connection, &mut self.names)?;
        let mut added = 0;
        for (entry, source) in entries {
            // People may well play the same game twice.
            let (identity, is_known) = match source {
                Source::Import => (Some(entry.identity), known.exists([entry.identity])?),
                Source::Own(game) => (None, known_own.exists([game.key])?),
            };
            if is_known {
                continue;
            }
            let (year, rule, result) = (entry.year, rule_number(entry.rule), entry.result.number());
            let id = insert.insert(params![
                self.collection.0,
                identity,
                name_ids.of(&entry.names[0])?,
                name_ids.of(&entry.names[1])?,
                name_ids.of(&entry.event)?,
                year,
                rule,
                result,
                entry.opening,
                entry.moves
            ])?;
            match source {
                Source::Import => insert_file.execute(params![id, entry.file])?,
                Source::Own(game) => insert_own.execute([id, game.key, game.stamp])?,
            };
            let id = u32::try_from(id).map_err(|_| Error::DiskFull)?;
            let posting = |&visit| Posting { visit, entry: id, year, rule, result };
            self.postings.extend(entry.visits.iter().map(posting));
            added += 1;
        }
        Ok(added)
    }

    pub fn write_postings(&mut self, connection: &Connection) -> Result<(), Error> {
        postings::write_part(connection, self.collection, &mut self.postings)?;
        self.postings.clear();
        Ok(())
    }
}

/// The rows of `names`, made as they are needed.
struct NameIds<'a> {
    known: &'a mut HashMap<String, i64>,
    upsert: rusqlite::Statement<'a>,
}

impl<'a> NameIds<'a> {
    fn new(connection: &'a Connection, known: &'a mut HashMap<String, i64>) -> Result<Self, Error> {
        let upsert = connection.prepare(
            "INSERT INTO names (name, folded) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET folded = ?2 RETURNING id",
        )?;
        Ok(Self { known, upsert })
    }

    fn of(&mut self, name: &str) -> Result<i64, Error> {
        if let Some(&id) = self.known.get(name) {
            return Ok(id);
        }
        let id = self.upsert.query_row([name, &folded(name)], |row| row.get(0))?;
        self.known.insert(name.into(), id);
        Ok(id)
    }
}
