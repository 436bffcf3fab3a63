//! What each person has learnt, and how their rating has gone. The progress is text to this crate,
//! and empty at first.

use rusqlite::{Connection, OptionalExtension, params};

use crate::error::Error;
use crate::games::GameKey;
use crate::library::Library;
use crate::person::PersonId;

/// How many of the latest ratings are read.
const MAX_RATINGS: u32 = 200;

impl Library {
    /// None if there is no such person.
    pub fn progress(&self, person: PersonId) -> Result<Option<String>, Error> {
        self.read(|connection| stored(connection, person))
    }

    /// `change` gets what is stored, so that two windows do not undo each other's progress.
    pub fn change_progress(
        &mut self,
        person: PersonId,
        change: impl FnOnce(&str) -> Result<String, Error>,
    ) -> Result<(), Error> {
        self.write(|connection| match stored(connection, person)? {
            Some(old) => store(connection, person, &change(&old)?),
            None => Ok(()),
        })
    }

    /// As [`change_progress`](Self::change_progress), with the new rating for the graph. A game that
    /// has counted before changes nothing.
    pub fn count_game(
        &mut self,
        person: PersonId,
        game: GameKey,
        change: impl FnOnce(&str) -> Result<(String, i32), Error>,
    ) -> Result<(), Error> {
        self.write(|connection| {
            let Some(old) = stored(connection, person)? else { return Ok(()) };
            let (new, points) = change(&old)?;
            if add_rating(connection, Some(person), game, points)? {
                store(connection, person, &new)?;
            }
            Ok(())
        })
    }

    /// For the graph of somebody without a profile, whose progress is kept elsewhere.
    pub fn note_guests_rating(&mut self, game: GameKey, points: i32) -> Result<(), Error> {
        self.write(|connection| add_rating(connection, None, game, points).map(|_| ()))
    }

    /// The rating after each of the latest rated games, oldest first. The guest is `None`.
    pub fn ratings(&self, person: Option<PersonId>) -> Result<Vec<i32>, Error> {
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

fn stored(connection: &Connection, person: PersonId) -> Result<Option<String>, Error> {
    let query = "SELECT progress FROM people WHERE id = ?1";
    Ok(connection.query_row(query, [person.0], |row| row.get(0)).optional()?)
}

fn store(connection: &Connection, person: PersonId, progress: &str) -> Result<(), Error> {
    connection
        .execute("UPDATE people SET progress = ?2 WHERE id = ?1", params![person.0, progress])?;
    Ok(())
}

/// Says whether the game had none before.
fn add_rating(
    connection: &Connection,
    person: Option<PersonId>,
    game: GameKey,
    points: i32,
) -> Result<bool, Error> {
    let added = connection.execute(
        "INSERT INTO ratings (game_key, person, points) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
        params![game.0, person.map(|id| id.0), points],
    )?;
    Ok(added > 0)
}
