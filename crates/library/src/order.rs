//! Sorting the games that were found.

use std::collections::HashMap;

use bondesjakk_core::Mark;
use club::NamedOpening;
use rusqlite::Connection;

use crate::collections::IS_WHOLE;
use crate::entry::GameResult;
use crate::error::Error;
use crate::library::Library;
use crate::search::EntryId;
use crate::twin_key::is_unknown;

/// A column in a list of games.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Column {
    Player(Mark),
    /// X's wins, the draws, and O's wins.
    Result,
    Event,
    Year,
    Opening,
    Moves,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Order {
    pub column: Column,
    pub is_descending: bool,
}

/// Gives a stored value its place in ascending order. None if the value says that nothing is known.
type Ranking = Box<dyn Fn(i64) -> Option<i64>>;

impl Library {
    /// Games that have nothing in the column come last either way, and equal ones keep their order.
    pub fn sort(&self, games: &mut [EntryId], order: Order) -> Result<(), Error> {
        let mut ranks: HashMap<u32, Option<i64>> = games.iter().map(|id| (id.0, None)).collect();
        self.read(|connection| {
            let (column, ranking) = ranking(connection, order.column)?;
            let mut query = connection.prepare(&format!(
                "SELECT coalesce(twin_of, id), {column} FROM entries
                 WHERE {column} IS NOT NULL AND {IS_WHOLE} ORDER BY id"
            ))?;
            for row in query.query_map([], |row| row.try_into())? {
                let (game, value) = row?;
                // As in a list, the first twin that knows it decides.
                if let Some(rank @ None) = ranks.get_mut(&game) {
                    *rank = ranking(value);
                }
            }
            Ok(())
        })?;
        let sign = if order.is_descending { -1 } else { 1 };
        games.sort_by_cached_key(|id| ranks[&id.0].map_or(i64::MAX, |rank| sign * rank));
        Ok(())
    }
}

/// With the column of `entries` that it is for.
fn ranking(connection: &Connection, column: Column) -> Result<(&'static str, Ranking), Error> {
    Ok(match column {
        Column::Player(Mark::X) => ("x", name_ranking(connection)?),
        Column::Player(Mark::O) => ("o", name_ranking(connection)?),
        Column::Event => ("event", name_ranking(connection)?),
        Column::Result => ("result", Box::new(result_rank)),
        Column::Year => ("year", Box::new(|year| (year > 0).then_some(year))),
        Column::Opening => ("opening", Box::new(opening_rank)),
        Column::Moves => ("moves", Box::new(Some)),
    })
}

/// Case and accents do not count.
fn name_ranking(connection: &Connection) -> Result<Ranking, Error> {
    let mut query =
        connection.prepare("SELECT id, name, rank() OVER (ORDER BY folded) FROM names")?;
    let mut ranks = HashMap::new();
    for row in query.query_map([], |row| row.try_into())? {
        let (id, name, rank): (i64, String, i64) = row?;
        if !is_unknown(&name) {
            ranks.insert(id, rank);
        }
    }
    Ok(Box::new(move |id| ranks.get(&id).copied()))
}

fn result_rank(number: i64) -> Option<i64> {
    match GameResult::of_number(number.try_into().ok()?) {
        GameResult::Won(Mark::X) => Some(0),
        GameResult::Draw => Some(1),
        GameResult::Won(Mark::O) => Some(2),
        GameResult::Unfinished => None,
    }
}

fn opening_rank(number: i64) -> Option<i64> {
    let name = NamedOpening::ALL.get(usize::try_from(number).ok()?)?.ascii_name();
    Some(NamedOpening::ALL.iter().filter(|other| other.ascii_name() < name).count() as i64)
}
