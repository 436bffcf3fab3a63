//! The player that a search is about: which side that player had in each game, and the score.

use bondesjakk_core::Mark;
use rusqlite::Connection;

use crate::collections::{CollectionId, IS_WHOLE};
use crate::entry::GameResult;
use crate::error::Error;
use crate::names::{self, NameMatch};

/// No more names than this are told.
const MAX_PLAYERS_NAMED: usize = 6;

/// How a player's games ended, from that player's side of the board. The rest of them did not end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Games where the text fits both players. They count in none of the above.
    pub both_sides: u32,
}

/// The sides of one game whose names fit a text: a bit for X, and a bit for O.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Sides(u8);

impl Sides {
    fn only(side: Mark) -> Self {
        Self(1 << side.index())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Score {
    /// `result` is a [`GameResult`]'s number.
    pub(crate) fn count(&mut self, result: u8, sides: Sides) {
        let Some(own) = Mark::ALL.into_iter().find(|&side| sides == Sides::only(side)) else {
            self.both_sides += u32::from(!sides.is_empty());
            return;
        };
        match GameResult::of_number(result) {
            GameResult::Won(winner) if winner == own => self.wins += 1,
            GameResult::Won(_) => self.losses += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Unfinished => {}
        }
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
        self.both_sides += other.both_sides;
    }
}

/// The games of those whose names fit a text. A game's sides are those that its players had at its
/// end, after any swap.
#[derive(Default)]
pub(crate) struct PlayerGames {
    /// Lowest id first.
    games: Vec<(u32, Sides)>,
}

impl PlayerGames {
    /// With a `side`, only the name on that side counts.
    pub fn read(
        connection: &Connection,
        names: &NameMatch,
        side: Option<Mark>,
        collection: Option<CollectionId>,
    ) -> Result<Self, Error> {
        let test = |of: Mark, column| match side {
            Some(side) if side != of => "false".into(),
            _ => names.test(column),
        };
        let (x, o) = (test(Mark::X, "x"), test(Mark::O, "o"));
        // One row for all, since handing over each takes longer than finding it.
        let query = format!(
            "SELECT group_concat(coalesce(twin_of, id) * 4 + ({x}) + 2 * ({o})) FROM entries
             WHERE ({x} OR {o}) AND {IS_WHOLE} AND (?1 IS NULL OR +collection = ?1)"
        );
        let list: Option<String> =
            connection.query_row(&query, [collection.map(|id| id.0)], |row| row.get(0))?;
        let mut numbers: Vec<u64> = names::numbers_in(list.as_deref()).collect();
        numbers.sort_unstable();
        // One twin may have a name that another lacks.
        let games = numbers.chunk_by(|a, b| a / 4 == b / 4).map(|twins| {
            let sides = twins.iter().fold(0, |sides, number| sides | (number % 4) as u8);
            ((twins[0] / 4) as u32, Sides(sides))
        });
        Ok(Self { games: games.collect() })
    }

    pub fn sides_in(&self, game: u32) -> Sides {
        let found = self.games.binary_search_by_key(&game, |&(id, _)| id);
        found.map_or(Sides::default(), |index| self.games[index].1)
    }
}

/// The players among the names, in alphabetical order and each in one spelling. None if they are
/// more than [`MAX_PLAYERS_NAMED`].
pub(crate) fn players_among(
    connection: &Connection,
    names: &NameMatch,
) -> Result<Option<Vec<String>>, Error> {
    let has_played =
        |column| format!("EXISTS (SELECT 1 FROM entries WHERE {column} = names.id AND {IS_WHOLE})");
    let mut query = connection.prepare(&format!(
        "SELECT name FROM names WHERE {} AND ({} OR {})",
        names.test("id"),
        has_played("x"),
        has_played("o")
    ))?;
    let mut players: Vec<(Vec<String>, String)> = Vec::new();
    for name in query.query_map([], |row| row.get::<_, String>(0))? {
        let name = name?;
        let words = names::sorted_words(&name);
        if players.iter().all(|(known, _)| *known != words) {
            players.push((words, name));
        }
        if players.len() > MAX_PLAYERS_NAMED {
            return Ok(None);
        }
    }
    players.sort_by_cached_key(|(_, name)| crate::search_text::search_key(name));
    Ok(Some(players.into_iter().map(|(_, name)| name).collect()))
}
