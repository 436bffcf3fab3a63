//! A game's first result, and the rating that it gives.

use coach::Rating;
use rusqlite::{Connection, params};
use table::{Control, Ending, Table};

use crate::contestant::{self, Contestant};
use crate::entry::Standing;
use crate::error::StoreError;
use crate::game_key::GameKey;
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
    rated: Option<RatedSeat>,
}

/// The person in a game of five in a row against a level.
#[derive(Clone, Copy)]
struct RatedSeat {
    seat: usize,
    opponents_level: u8,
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
        let score = match self.ending {
            Ending::Draw => 0.5,
            Ending::Winner(seat) if seat == rated.seat => 1.0,
            Ending::Winner(_) => 0.0,
        };
        // Under a name that no profile has, the result is the guest's.
        let person = match self.contestants[rated.seat].among(&people::all(connection)?) {
            Contestant::Person(id) => Some(id),
            _ => None,
        };
        learning::count_game(connection, person, key, rated.opponents_level, score)
    }
}

fn rated_seat(table: &Table) -> Option<RatedSeat> {
    let setup = table.game().setup()?;
    if setup.length() != 5 || setup.size().side().is_some_and(|side| side < SMALLEST_RATED) {
        return None;
    }
    match [0, 1].map(|seat| &table.players()[seat].control) {
        [Control::Person, Control::Computer(level)] => {
            Some(RatedSeat { seat: 0, opponents_level: *level })
        }
        [Control::Computer(level), Control::Person] => {
            Some(RatedSeat { seat: 1, opponents_level: *level })
        }
        _ => None,
    }
}
