//! The people, games and ratings in `library.sqlite`, as its versions 1 and 2 had them.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, params};

use super::marks;
use super::old_game::OldGame;
use crate::contestant::{self, Contestant};
use crate::entry::{Facts, GameRow, Standing};
use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::person::PersonId;
use crate::store::connect_to;
use crate::{learning, people, snapshot, write};

/// "Bsjk".
const APPLICATION_ID: i32 = 0x4273_6a6b;

struct OldPerson {
    id: i64,
    name: String,
    colour: u8,
    progress: String,
}

struct FinishedGame {
    key: GameKey,
    keeper: Option<i64>,
    /// In seconds since 1970.
    finished: i64,
    kind: String,
    winner: Option<i64>,
    text: String,
    seats: Vec<Contestant>,
}

pub struct OldLibrary {
    connection: Connection,
    people: Vec<OldPerson>,
    games: Vec<FinishedGame>,
    /// The game's key, the person and the points.
    ratings: Vec<(i64, Option<i64>, i32)>,
}

impl OldLibrary {
    /// None if there is no such file, or it holds nothing of the kind.
    pub fn read(path: &Path, waits_for_lock: bool) -> Result<Option<Self>, StoreError> {
        if !path.is_file() {
            return Ok(None);
        }
        let connection = connect_to(path)?;
        if !waits_for_lock {
            connection.busy_timeout(Duration::ZERO)?;
        }
        let transaction = connection.unchecked_transaction()?;
        let has_old_tables: bool = transaction.query_row(
            "SELECT application_id = ?1 AND EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'people')
             FROM pragma_application_id",
            [APPLICATION_ID],
            |row| row.get(0),
        )?;
        if !has_old_tables {
            return Ok(None);
        }
        let people = rows(
            &transaction,
            "SELECT id, name, colour, progress FROM people ORDER BY id",
            |row| {
                let (id, name, colour, progress) = row.try_into()?;
                Ok(OldPerson { id, name, colour, progress })
            },
        )?;
        let query = "SELECT id, key, keeper, finished, kind, winner, file FROM games ORDER BY id";
        let games = rows(&transaction, query, |row| {
            let (id, key, keeper, finished, kind, winner, text) = row.try_into()?;
            let seats = Contestant::of_game(&transaction, id)?;
            Ok(FinishedGame { key: GameKey(key), keeper, finished, kind, winner, text, seats })
        })?;
        let ratings = rows(
            &transaction,
            "SELECT game_key, person, points FROM ratings ORDER BY id",
            |row| Ok(row.try_into()?),
        )?;
        drop(transaction);
        let is_empty = people.is_empty() && games.is_empty() && ratings.is_empty();
        Ok((!is_empty).then_some(Self { connection, people, games, ratings }))
    }

    pub fn move_in(&self, connection: &Connection) -> Result<(), StoreError> {
        let mut ids = HashMap::new();
        for person in &self.people {
            ids.extend(person.move_in(connection)?.map(|id| (person.id, id)));
        }
        for game in &self.games {
            if marks::add(
                connection,
                &marks::of(&format!("game {}", game.key.0), &[game.text.as_bytes()]),
            )? {
                game.move_in(connection, &ids)?;
            }
        }
        for &(key, person, points) in &self.ratings {
            let now_called = person.and_then(|id| ids.get(&id)).copied();
            if now_called.is_some() == person.is_some() {
                learning::add_rating(connection, now_called, GameKey(key), points)?;
            }
        }
        Ok(())
    }

    /// Empties the old tables. The collections stay.
    pub fn remove(mut self) {
        let mut empty = || -> rusqlite::Result<()> {
            let transaction = self.connection.transaction()?;
            // A window of an earlier release may have changed a game since it was read.
            for game in &self.games {
                transaction.execute(
                    "DELETE FROM games WHERE key = ?1 AND file = ?2",
                    params![game.key.0, game.text],
                )?;
            }
            if !transaction.prepare("SELECT 1 FROM games")?.exists([])? {
                transaction.execute_batch("DELETE FROM ratings; DELETE FROM people")?;
            }
            transaction.commit()
        };
        // What stays is marked, and goes at a later start.
        let _ = empty();
    }
}

impl OldPerson {
    /// Gives their id in the store. It is the old one if that is free, since the settings name it.
    /// None if they were moved in before, and have been deleted since.
    fn move_in(&self, connection: &Connection) -> Result<Option<PersonId>, StoreError> {
        let everybody = people::all(connection)?;
        let old_id = PersonId(self.id);
        let namesake =
            everybody.iter().find(|person| person.is_called(&self.name)).map(|person| person.id);
        let is_id_taken = everybody.iter().any(|person| person.id == old_id);
        let mark = marks::of(
            &format!("person {}", self.id),
            &[self.name.as_bytes(), self.progress.as_bytes()],
        );
        if !marks::add(connection, &mark)? {
            return Ok(namesake.or(is_id_taken.then_some(old_id)));
        }
        let id = match namesake {
            Some(id) => id,
            None => people::insert(
                connection,
                (!is_id_taken).then_some(old_id),
                &self.name,
                &crate::Avatar::initial(self.colour),
            )?,
        };
        // Progress that cannot be read must not keep the games out.
        let progress = learning::parse(&self.progress).unwrap_or_default();
        learning::change(connection, Some(id), |stored| stored.absorb(progress))?;
        Ok(Some(id))
    }
}

impl FinishedGame {
    fn move_in(
        &self,
        connection: &Connection,
        ids: &HashMap<i64, PersonId>,
    ) -> Result<(), StoreError> {
        let now_called = |contestant: &Contestant| match contestant {
            Contestant::Person(old) => {
                ids.get(&old.0).map_or(Contestant::Guest, |&id| Contestant::Person(id))
            }
            other => other.clone(),
        };
        let seats: Vec<_> = self.seats.iter().map(now_called).collect();
        let keeper = self.keeper.and_then(|id| ids.get(&id)).copied();
        let time = self.finished.saturating_mul(1000);
        let row = match save_file::decode(self.text.as_bytes()) {
            Ok(mut table) => {
                contestant::reseat(&mut table, &seats, &people::all(connection)?);
                let facts = Facts {
                    standing: Standing::Unrated,
                    is_listed: true,
                    is_unsaved: true,
                    ..Facts::default()
                };
                OldGame { key: self.key, table: &table, facts, keeper, time }.move_in(connection)?
            }
            Err(_) => self.move_in_unread(connection, keeper)?,
        };
        if !row.has_result {
            let update = "UPDATE games SET ended = ?2, winner = ?3 WHERE id = ?1";
            connection.execute(update, params![row.id, time, self.winner])?;
            contestant::write_all(connection, row.id, &seats)?;
        }
        Ok(())
    }

    /// A game that does not open keeps its text and its result all the same.
    fn move_in_unread(
        &self,
        connection: &Connection,
        keeper: Option<PersonId>,
    ) -> Result<GameRow, StoreError> {
        let is_key_taken = GameRow::find(connection, self.key)?.is_some();
        let row = write::create(
            connection,
            if is_key_taken { GameKey::random() } else { self.key },
            &self.kind,
        )?;
        snapshot::write_text(connection, row.id, "", &self.text)?;
        connection
            .execute("UPDATE games SET is_listed = 1, is_finished = 1 WHERE id = ?1", [row.id])?;
        write::set_keeper(connection, row.id, keeper)?;
        write::give_number(connection, row.id)?;
        Ok(row)
    }
}

fn rows<T>(
    connection: &Connection,
    query: &str,
    read: impl Fn(&rusqlite::Row) -> Result<T, StoreError>,
) -> Result<Vec<T>, StoreError> {
    connection.prepare(query)?.query_and_then([], read)?.collect()
}
