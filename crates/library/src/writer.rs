//! Puts entries in the tables.

use std::collections::HashMap;

use rusqlite::{Connection, params};

use crate::collections::CollectionId;
use crate::entry::{IndexedGame, rule_number};
use crate::error::Error;
use crate::postings::{self, Posting};
use crate::search::EntryId;
use crate::search_text::search_key;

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

    /// The postings of what is inserted wait for [`write_postings`](Self::write_postings).
    pub fn inserter<'a>(&'a mut self, connection: &'a Connection) -> Result<Inserter<'a>, Error> {
        let statement = connection.prepare(
            "INSERT INTO entries (collection, twin_of, x, o, event, year, rule, result, opening, moves,
                                  is_rule_guessed)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)",
        )?;
        Ok(Inserter {
            collection: self.collection,
            statement,
            name_ids: NameIds::new(connection, &mut self.names)?,
            postings: &mut self.postings,
        })
    }

    pub fn write_postings(&mut self, connection: &Connection) -> Result<(), Error> {
        postings::write_part(connection, self.collection, &mut self.postings)?;
        self.postings.clear();
        Ok(())
    }
}

/// A writer within one transaction.
pub struct Inserter<'a> {
    collection: CollectionId,
    statement: rusqlite::Statement<'a>,
    name_ids: NameIds<'a>,
    postings: &'a mut Vec<Posting>,
}

impl Inserter<'_> {
    /// Gives the id of the new row.
    pub fn insert(&mut self, entry: &IndexedGame, twin_of: Option<EntryId>) -> Result<i64, Error> {
        let (year, rule, result) = (entry.year, rule_number(entry.rule), entry.result.number());
        let twin_of = twin_of.map(|game| game.0);
        let id = self.statement.insert(params![
            self.collection.0,
            twin_of,
            self.name_ids.of(&entry.names[0])?,
            self.name_ids.of(&entry.names[1])?,
            self.name_ids.of(&entry.event)?,
            year,
            rule,
            result,
            entry.opening,
            entry.moves,
            entry.is_rule_guessed
        ])?;
        let game = twin_of.unwrap_or(u32::try_from(id).map_err(|_| Error::DiskFull)?);
        self.postings.extend(entry.postings(game));
        Ok(id)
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
        let id = self.upsert.query_row([name, &search_key(name)], |row| row.get(0))?;
        self.known.insert(name.into(), id);
        Ok(id)
    }
}
