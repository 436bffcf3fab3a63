//! Finished games. Each is kept as the text of its save file.

use rusqlite::{Connection, params};

use crate::error::Error;
use crate::library::Library;
use crate::people;
use crate::person::PersonId;
use crate::seat::Contestant;

/// Drawn by chance when a game begins, so that keeping it twice keeps it once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameKey(pub i64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FinishedGame {
    pub key: GameKey,
    /// Whose window it was played in.
    pub keeper: Option<PersonId>,
    /// In seconds since 1970.
    pub finished: i64,
    /// Games of different kinds are scored apart.
    pub kind: String,
    pub seats: Vec<Contestant>,
    /// The seat that won; none for a draw.
    pub winner: Option<u8>,
    pub file: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeptGame {
    pub key: GameKey,
    pub finished: i64,
    pub seats: Vec<Contestant>,
    pub winner: Option<u8>,
    pub file: String,
}

impl KeptGame {
    pub(crate) fn read(connection: &Connection, id: i64) -> Result<Self, Error> {
        let query = "SELECT key, finished, winner, file FROM games WHERE id = ?1";
        let (key, finished, winner, file) =
            connection.query_row(query, [id], |row| row.try_into())?;
        let seats = Contestant::of_game(connection, id)?;
        Ok(Self { key: GameKey(key), finished, seats, winner, file })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Everybody,
    /// Those that they played in, or that were played in their window.
    Person(PersonId),
    /// Those that were played while no profile was chosen.
    Guest,
}

impl Whose {
    /// Holds for the rows of `games` that are wanted, given [`parameters`](Self::parameters).
    pub(crate) const CONDITION: &str = "(?1 OR keeper IS ?2 OR EXISTS (
        SELECT 1 FROM seats WHERE game = games.id AND role = 'person' AND number = ?2))";

    pub(crate) fn parameters(self) -> (bool, Option<i64>) {
        match self {
            Self::Everybody => (true, None),
            Self::Person(id) => (false, Some(id.0)),
            Self::Guest => (false, None),
        }
    }
}

impl Library {
    /// Of a game that is there already, only the file changes: its first result stands.
    pub fn keep_game(&mut self, game: &FinishedGame) -> Result<(), Error> {
        self.write(|connection| {
            let update = "UPDATE games SET file = ?2 WHERE key = ?1";
            if connection.execute(update, params![game.key.0, game.file])? > 0 {
                return Ok(());
            }
            connection.execute(
                "INSERT INTO games (key, keeper, finished, kind, winner, file)
                 VALUES (?1, (SELECT id FROM people WHERE id = ?2), ?3, ?4, ?5, ?6)",
                params![
                    game.key.0,
                    game.keeper.map(|id| id.0),
                    game.finished,
                    game.kind,
                    game.winner,
                    game.file
                ],
            )?;
            let id = connection.last_insert_rowid();
            let people = people::all(connection)?;
            for (contestant, seat) in game.seats.iter().zip(0..) {
                contestant.among(&people).store(connection, id, seat)?;
            }
            Ok(())
        })
    }

    pub fn count_games(&self, whose: Whose) -> Result<u32, Error> {
        let query = format!("SELECT count(*) FROM games WHERE {}", Whose::CONDITION);
        self.read(|connection| {
            Ok(connection.query_row(&query, whose.parameters(), |row| row.get(0))?)
        })
    }

    /// At most `count` of them, the latest first, after the `skipped` latest.
    pub fn games(&self, whose: Whose, skipped: u32, count: u32) -> Result<Vec<KeptGame>, Error> {
        let (everybody, person) = whose.parameters();
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT id FROM games WHERE {}
                 ORDER BY id DESC LIMIT ?3 OFFSET ?4",
                Whose::CONDITION
            ))?;
            let rows = query.query_map((everybody, person, count, skipped), |row| row.get(0))?;
            rows.map(|id| KeptGame::read(connection, id?)).collect()
        })
    }

    /// Any rating that it gave stays.
    pub fn delete_game(&mut self, game: GameKey) -> Result<(), Error> {
        self.write(|connection| {
            connection.execute("DELETE FROM games WHERE key = ?1", [game.0])?;
            Ok(())
        })
    }
}
