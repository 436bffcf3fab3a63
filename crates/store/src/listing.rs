//! Lists of games, and deleting from them.

use std::path::PathBuf;

use rusqlite::{Connection, OptionalExtension, params};
use save_file::FileLink;
use table::{GameKind, Player, Table};

use crate::contestant::{self, Contestant};
use crate::entry::{self, GameRow, News, Revision};
use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::people;
use crate::person::{Person, PersonId};
use crate::shared_table::TableId;
use crate::store::{Store, now};

pub const DAYS_DELETED_GAMES_STAY: u32 = 30;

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
        SELECT 1 FROM seats WHERE game = games.id AND role = 'person' AND seats.number = ?2))";

    pub(crate) fn parameters(self) -> (bool, Option<i64>) {
        match self {
            Self::Everybody => (true, None),
            Self::Person(id) => (false, Some(id.0)),
            Self::Guest => (false, None),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GameFilter {
    /// All but the deleted.
    Kept,
    /// The kept ones that there is something to carry on with, a move to deliver or news to see.
    /// A game whose table has closed is not among them, since the others no longer play it.
    UnderWay,
    Deleted,
    /// The games at a table on the network.
    Shared,
}

impl GameFilter {
    fn condition(self) -> &'static str {
        match self {
            Self::Kept => {
                "deleted IS NULL AND (is_listed OR id IN (SELECT game FROM shared_tables))"
            }
            Self::UnderWay => {
                "deleted IS NULL AND (is_listed OR id IN (SELECT game FROM shared_tables))
                 AND (news IS NOT NULL OR is_retry
                     OR id IN (SELECT game FROM shared_tables WHERE is_move_on_its_way OR NOT is_finished)
                     OR NOT (is_finished OR was_shared))"
            }
            Self::Deleted => "deleted IS NOT NULL",
            Self::Shared => "deleted IS NULL AND id IN (SELECT game FROM shared_tables)",
        }
    }
}

/// A game in a list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameSummary {
    pub key: GameKey,
    /// What the user calls it. It never changes.
    pub number: u32,
    pub revision: Revision,
    pub kind: GameKind,
    /// When it ended, or else when it was last changed, in seconds since 1970.
    pub time: i64,
    /// X and then O, or the racers by seat.
    pub players: Vec<Player>,
    /// The number of moves on the main line.
    pub moves: usize,
    pub is_finished: bool,
    pub is_set_up: bool,
    pub is_retry: bool,
    /// Among `players`, in the position where play goes on.
    pub to_act: Option<usize>,
    pub shared: Option<TableId>,
    /// Whether a move that was made here has not reached everybody.
    pub is_move_on_its_way: bool,
    pub news: Option<News>,
    /// The user's own copy.
    pub file: Option<PathBuf>,
    /// Whether it has work that is in no file of the user's.
    pub is_unsaved: bool,
}

impl GameSummary {
    /// Whether there is something to carry on with.
    pub fn is_under_way(&self) -> bool {
        !self.is_finished || self.is_retry
    }
}

impl Store {
    /// Whether anybody has ever had a game in My games, as far as the store remembers.
    pub fn has_games(&self) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM games WHERE number IS NOT NULL";
        self.read(|connection| Ok(connection.prepare(query)?.exists([])?))
    }

    pub fn count_games(&self, whose: Whose, filter: GameFilter) -> Result<u32, StoreError> {
        let query = format!(
            "SELECT count(*) FROM games WHERE {} AND {}",
            filter.condition(),
            Whose::CONDITION
        );
        self.read(|connection| {
            Ok(connection.query_row(&query, whose.parameters(), |row| row.get(0))?)
        })
    }

    /// At most `count` of them, after the first `skipped`. Those under way come first, and then the latest.
    pub fn games(
        &self,
        whose: Whose,
        filter: GameFilter,
        skipped: u32,
        count: u32,
    ) -> Result<Vec<GameSummary>, StoreError> {
        let (everybody, person) = whose.parameters();
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT id, key, coalesce(number, 0), generation, edits, kind,
                     iif(is_finished AND NOT is_retry, coalesce(ended, changed), changed) AS time,
                     moves, is_finished, is_set_up, is_retry, seat_to_act, seat_of_x,
                     (SELECT id FROM shared_tables WHERE game = games.id), file, is_unsaved,
                     id IN (SELECT game FROM shared_tables WHERE is_move_on_its_way), news
                 FROM games, home WHERE {} AND {}
                 ORDER BY deleted DESC, is_finished AND NOT is_retry, time DESC, id DESC LIMIT ?3 OFFSET ?4",
                filter.condition(),
                Whose::CONDITION
            ))?;
            let people = people::all(connection)?;
            let mut rows = query.query((everybody, person, count, skipped))?;
            let mut games = Vec::new();
            while let Some(row) = rows.next()? {
                games.push(summary(connection, row, &people)?);
            }
            Ok(games)
        })
    }

    /// The games of one kind that were played to their end here, oldest first.
    pub fn played_games(&self, kind: GameKind) -> Result<Vec<(GameKey, Revision)>, StoreError> {
        self.read(|connection| {
            let mut query = connection.prepare(
                "SELECT key, generation, edits FROM games, home
                 WHERE kind = ?1 AND ended IS NOT NULL AND deleted IS NULL ORDER BY ended, id",
            )?;
            let rows = query.query_map([kind.key()], |row| {
                let (key, generation, edits) = row.try_into()?;
                Ok((GameKey(key), Revision { generation, edits }))
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// A finished game at the end of its main line, with those who played it in their seats, and
    /// the time that it ended if it was played here.
    pub fn as_played(&self, key: GameKey) -> Result<(Table, Option<i64>), StoreError> {
        self.read(|connection| {
            let mut table = entry::load(connection, key)?.table;
            let row = GameRow::find(connection, key)?.ok_or(StoreError::NoSuchGame)?;
            let contestants = Contestant::of_game(connection, row.id)?;
            contestant::reseat(&mut table, &contestants, &people::all(connection)?);
            table.show_end_of_main_line();
            let ended = "SELECT ended / 1000 FROM games WHERE id = ?1";
            Ok((table, connection.query_row(ended, [row.id], |row| row.get(0))?))
        })
    }

    /// None if no game on the list has this [`number`](GameSummary::number).
    pub fn key_of(&self, number: u32) -> Result<Option<GameKey>, StoreError> {
        let query =
            format!("SELECT key FROM games WHERE number = ?1 AND {}", GameFilter::Kept.condition());
        self.read(|connection| {
            Ok(connection.query_row(&query, [number], |row| row.get(0)).optional()?.map(GameKey))
        })
    }

    /// Moves a game to the deleted ones, or back. Any rating that it gave stays.
    pub fn set_deleted(&mut self, key: GameKey, is_deleted: bool) -> Result<(), StoreError> {
        self.write(|connection| {
            connection.execute(
                "UPDATE games SET deleted = ?2 WHERE key = ?1",
                params![key.0, is_deleted.then(now)],
            )?;
            Ok(())
        })
    }

    /// Puts a game that is being tried again back among the finished. What was tried stays as a variation.
    pub fn end_retry(&mut self, key: GameKey) -> Result<(), StoreError> {
        self.write(|connection| {
connection.execute("UPDATE games SET is_retry = 0, seat_to_act = NULL, edits = edits + 1 WHERE key = ?1 AND is_retry", [key.0])?;
Ok(())
})
    }

    /// Removes for good the games that were deleted long ago, and the unlisted ones that no window shows.
    pub fn purge(&mut self) -> Result<(), StoreError> {
        let long_ago = now() - i64::from(DAYS_DELETED_GAMES_STAY) * 24 * 60 * 60 * 1000;
        let doomed = format!("FROM games WHERE deleted < ?1 OR ({UNWANTED})");
        // Looking first leaves the file's time alone, and so makes no backup due.
        if self.read(|connection| {
            Ok(connection.prepare(&format!("SELECT 1 {doomed}"))?.exists([long_ago])?)
        })? {
            self.write(|connection| {
                Ok(connection.execute(&format!("DELETE {doomed}"), [long_ago])?)
            })?;
        }
        Ok(())
    }
}

/// Holds for the rows of `games` that are on no list and in no window.
pub const UNWANTED: &str = "NOT is_listed AND id NOT IN (SELECT game FROM shared_tables)
    AND NOT EXISTS (SELECT 1 FROM windows WHERE games.id IN (game, set_up))";

fn summary(
    connection: &Connection,
    row: &rusqlite::Row,
    people: &[Person],
) -> Result<GameSummary, StoreError> {
    let (
        id,
        key,
        number,
        generation,
        edits,
        kind,
        time,
        moves,
        is_finished,
        is_set_up,
        is_retry,
        seat_to_act,
        seat_of_x,
        shared,
        file,
        is_unsaved,
    ) = row.try_into()?;
    let (kind, time, moves, shared): (String, i64, u32, Option<i64>) = (kind, time, moves, shared);
    let (seat_to_act, seat_of_x): (Option<u8>, u8) = (seat_to_act, seat_of_x);
    let file: Option<String> = file;
    let file: Option<FileLink> = file.as_deref().map(ron::from_str).transpose()?;
    let contestants = Contestant::of_game(connection, id)?;
    let mut players: Vec<_> = contestants
        .iter()
        .zip(1..=u8::MAX)
        .map(|(who, number)| who.player(number, people))
        .collect();
    let is_swapped = seat_of_x == 1;
    if is_swapped {
        players.reverse();
    }
    let to_act = seat_to_act.map(|seat| usize::from(seat) ^ usize::from(is_swapped));
    Ok(GameSummary {
        key: GameKey(key),
        number,
        revision: Revision { generation, edits },
        kind: GameKind::from_key(&kind).ok_or(StoreError::Damaged)?,
        time: time / 1000,
        to_act: to_act.filter(|&place| place < players.len()),
        players,
        moves: moves as usize,
        is_finished,
        is_set_up,
        is_retry,
        shared: shared.map(|id| TableId(id as u64)),
        is_move_on_its_way: row.get(16)?,
        news: row.get::<_, Option<String>>(17)?.as_deref().map(ron::from_str).transpose()?,
        file: file.map(|file| file.path().to_owned()),
        is_unsaved,
    })
}
