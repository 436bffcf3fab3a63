//! A game's first result, and the rating that it gives.

use coach::Rating;
use rusqlite::{Connection, params};
use table::{Ending, Table};

use crate::contestant::{self, Contestant};
use crate::entry::Standing;
use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::ladder::{Score, Victory};
use crate::ladder_games::LadderGame;
use crate::person::PersonId;
use crate::store::now;
use crate::{learning, people};

/// A smaller board plays too differently to be rated.
const SMALLEST_RATED: u32 = 13;

pub struct FirstResult {
    ending: Ending,
    contestants: Vec<Contestant>,
    /// In milliseconds since 1970.
    time: i64,
    rated: Option<LadderGame>,
}

impl FirstResult {
    /// None if the main line has not ended.
    pub fn of(table: &Table, standing: Standing, keeper: Option<PersonId>) -> Option<Self> {
        Some(Self {
            ending: table.main_line().ending?,
            contestants: contestant::of_table(table, keeper),
            time: now(),
            rated: rated_seat(table).filter(|_| standing == Standing::Rateable),
        })
    }

    pub fn at(self, time: i64) -> Self {
        Self { time, ..self }
    }

    /// Gives the new rating, if there is one.
    pub fn write(
        &self,
        connection: &Connection,
        game: i64,
        key: GameKey,
        may_rate: bool,
    ) -> Result<Option<Rating>, StoreError> {
        let winner = match self.ending {
            Ending::Winner(seat) => Some(seat as i64),
            Ending::Draw => None,
        };
        connection.execute(
            "UPDATE games SET ended = ?2, winner = ?3 WHERE id = ?1",
            params![game, self.time, winner],
        )?;
        contestant::write_all(connection, game, &self.contestants)?;
        let Some(rated) = self.rated.filter(|_| may_rate) else { return Ok(None) };
        let points = match rated.score(self.ending, Victory::Alone) {
            Score::Won(_) => 1.0,
            Score::Drawn => 0.5,
            Score::Lost => 0.0,
        };
        let person = self.contestants[rated.seat].profile_among(&people::all(connection)?);
        learning::count_game(connection, person, key, rated.animal.level(), points)
    }
}

fn rated_seat(table: &Table) -> Option<LadderGame> {
    let side = table.game().setup().filter(|_| table.is_even())?.size().side();
    LadderGame::of(table).filter(|_| side.is_none_or(|side| side >= SMALLEST_RATED))
}
