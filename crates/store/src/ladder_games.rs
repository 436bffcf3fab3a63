//! The games that count on the ladder: five in a row, between one person and an animal.

use coach::farm::{Animal, Character};
use rusqlite::Connection;
use table::{Control, Ending, Table};

use crate::contestant::{self, Contestant};
use crate::entry::Standing;
use crate::error::StoreError;
use crate::ladder::{Score, Victory};
use crate::person::PersonId;
use crate::{learning, people};

/// Who plays whom in such a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LadderGame {
    /// The person's.
    pub seat: usize,
    pub animal: Animal,
}

impl LadderGame {
    pub fn of(table: &Table) -> Option<Self> {
        table.game().setup().filter(|setup| setup.length() == 5)?;
        let (seat, level) = match [0, 1].map(|seat| &table.players()[seat].control) {
            [Control::Person, Control::Computer(level)] => (0, *level),
            [Control::Computer(level), Control::Person] => (1, *level),
            _ => return None,
        };
        Some(Self { seat, animal: Character::at_level(level).animal()? })
    }

    /// `victory` is what a win would be.
    pub fn score(self, ending: Ending, victory: Victory) -> Score {
        match ending {
            Ending::Winner(seat) if seat == self.seat => Score::Won(victory),
            Ending::Winner(_) => Score::Lost,
            Ending::Draw => Score::Drawn,
        }
    }
}

/// The end of such a game. Unlike its result, a game can have several: a win on a second try counts too.
pub struct LadderResult {
    person: Contestant,
    animal: Animal,
    score: Score,
}

impl LadderResult {
    pub fn of(table: &Table, standing: Standing, keeper: Option<PersonId>) -> Option<Self> {
        let victory = match standing {
            Standing::Rateable => Victory::Alone,
            Standing::Unrated => Victory::WithHelp,
            Standing::Imported => return None,
        };
        let game = LadderGame::of(table)?;
        Some(Self {
            person: contestant::of_table(table, keeper).swap_remove(game.seat),
            animal: game.animal,
            score: game.score(table.ending()?, victory),
        })
    }

    pub fn is_win(&self) -> bool {
        matches!(self.score, Score::Won(_))
    }

    /// `was_helped` tells of help that another window has given.
    pub fn write(&self, connection: &Connection, was_helped: bool) -> Result<(), StoreError> {
        let score = match self.score {
            Score::Won(_) if was_helped => Score::Won(Victory::WithHelp),
            score => score,
        };
        let person = self.person.profile_among(&people::all(connection)?);
        learning::change(connection, person, |progress| {
            progress.ladder_mut().count_game(self.animal, score)
        })
    }
}

/// Puts the rated wins that were stored before there was a ladder on it.
pub fn add_rated_wins(connection: &Connection) -> Result<(), StoreError> {
    let mut query = connection.prepare(
        "SELECT DISTINCT ratings.person, seats.number FROM ratings
         JOIN games ON games.key = game_key
         JOIN seats ON seats.game = games.id AND role = 'computer' AND seat != winner",
    )?;
    let wins: Vec<(Option<i64>, u8)> =
        query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (person, level) in wins {
        learning::change(connection, person.map(PersonId), |progress| {
            progress.ladder_mut().add_victory(level, Victory::Alone)
        })?;
    }
    Ok(())
}

#[test]
fn rated_wins_from_before_the_ladder_are_put_on_it() {
    let mut store = crate::Store::in_memory().unwrap();
    let won_lost_and_unrated = "
        INSERT INTO games (id, key, kind, winner) VALUES (1, 11, '', 1), (2, 12, '', 0), (3, 13, '', 1);
        INSERT INTO seats VALUES (1, 0, 'computer', 3, ''), (2, 0, 'computer', 4, ''), (3, 0, 'computer', 5, '');
        INSERT INTO ratings (game_key, points) VALUES (11, 800), (12, 750);";
    store.connection.execute_batch(won_lost_and_unrated).unwrap();
    store.write(add_rated_wins).unwrap();
    let ladder = store.all_progress().unwrap()[&None].ladder().clone();
    let beaten = Animal::ALL.into_iter().filter(|&animal| ladder.victory_over(animal).is_some());
    assert_eq!((beaten.collect(), ladder.next_opponent()), (vec![Animal::Lamb], Animal::Pig));
}
