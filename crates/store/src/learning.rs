//! What each person has learnt, and how their rating has gone. None is the guest.

use std::collections::BTreeMap;

use coach::Rating;
use rusqlite::{Connection, OptionalExtension, params};

use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::person::PersonId;
use crate::progress::{Learning, Progress};
use crate::store::Store;

/// How many of the latest ratings are read.
const MAX_RATINGS: u32 = 200;

impl Store {
    pub fn all_progress(&self) -> Result<BTreeMap<Option<PersonId>, Progress>, StoreError> {
        self.read(all)
    }

    /// It is added to what is stored, so that two windows do not undo each other's progress.
    pub fn learn(
        &mut self,
        person: Option<PersonId>,
        learning: Learning,
    ) -> Result<(), StoreError> {
        self.write(|connection| change(connection, person, |progress| progress.learn(learning)))
    }

    /// The rating after each of the latest rated games, oldest first.
    pub fn ratings(&self, person: Option<PersonId>) -> Result<Vec<i32>, StoreError> {
        self.read(|connection| {
            let mut query = connection.prepare(
                "SELECT points FROM ratings WHERE person IS ?1 ORDER BY id DESC LIMIT ?2",
            )?;
            let rows =
                query.query_map(params![person.map(|id| id.0), MAX_RATINGS], |row| row.get(0))?;
            let mut ratings: Vec<i32> = rows.collect::<Result<_, _>>()?;
            ratings.reverse();
            Ok(ratings)
        })
    }
}

const EVERYBODY: &str =
    "SELECT id, progress FROM people UNION ALL SELECT NULL, guests_progress FROM home";

pub fn all(connection: &Connection) -> Result<BTreeMap<Option<PersonId>, Progress>, StoreError> {
    let mut all = BTreeMap::new();
    for row in connection.prepare(EVERYBODY)?.query_map([], |row| row.try_into())? {
        let (id, text): (Option<i64>, String) = row?;
        all.insert(id.map(PersonId), parse(&text)?);
    }
    Ok(all)
}

/// Progress is empty text at first.
pub fn parse(text: &str) -> Result<Progress, StoreError> {
    if text.is_empty() { Ok(Progress::default()) } else { Ok(ron::from_str(text)?) }
}

/// Does nothing for a profile that has been deleted.
pub fn change(
    connection: &Connection,
    person: Option<PersonId>,
    change: impl FnOnce(&mut Progress),
) -> Result<(), StoreError> {
    let query = format!("SELECT progress FROM ({EVERYBODY}) WHERE id IS ?1");
    let stored: Option<String> =
        connection.query_row(&query, [person.map(|id| id.0)], |row| row.get(0)).optional()?;
    let Some(stored) = stored else { return Ok(()) };
    let mut progress = parse(&stored)?;
    change(&mut progress);
    let text = ron::to_string(&progress)?;
    match person {
        Some(id) => connection
            .execute("UPDATE people SET progress = ?2 WHERE id = ?1", params![id.0, text])?,
        None => connection.execute("UPDATE home SET guests_progress = ?1", [text])?,
    };
    Ok(())
}

/// Gives the new rating. A game that has counted before changes nothing.
pub fn count_game(
    connection: &Connection,
    person: Option<PersonId>,
    game: GameKey,
    level: u8,
    score: f64,
) -> Result<Option<Rating>, StoreError> {
    if connection.prepare("SELECT 1 FROM ratings WHERE game_key = ?1")?.exists([game.0])? {
        return Ok(None);
    }
    let mut rating = None;
    change(connection, person, |progress| rating = Some(progress.count_game(level, score)))?;
    if let Some(rating) = rating {
        add_rating(connection, person, game, rating.points)?;
    }
    Ok(rating)
}

pub fn add_rating(
    connection: &Connection,
    person: Option<PersonId>,
    game: GameKey,
    points: i32,
) -> Result<(), StoreError> {
    connection.execute(
        "INSERT INTO ratings (game_key, person, points) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
        params![game.0, person.map(|id| id.0), points],
    )?;
    Ok(())
}
