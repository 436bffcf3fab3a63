//! A whole game: the text of its save file, and the little that such a file leaves out.

use std::time::Duration;

use game_record::NodeId;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use table::{ClockHistory, Table};

use crate::error::StoreError;
use crate::journal::{StoredRoute, milliseconds_of};

/// The names are written to disk.
#[derive(Serialize, Deserialize)]
struct History {
    /// From the start.
    bookmark: Option<StoredRoute>,
    clock_step: usize,
    /// Each step with the seats' milliseconds.
    clocks: Vec<(usize, Vec<u64>)>,
}

/// A game as it is stored. For a large tree, making one takes too long to keep the store locked.
pub struct EncodedGame {
    history: String,
    text: String,
}

impl EncodedGame {
    pub fn of(table: &Table) -> Result<Self, StoreError> {
        let clocks = &table.clock_history().by_step;
        let history = History {
            bookmark: table.bookmark().map(|id| table.game().route(NodeId::START, id).into()),
            clock_step: table.clock_history().step,
            clocks: clocks.iter().map(|(&step, times)| (step, milliseconds_of(times))).collect(),
        };
        let text = save_file::encode_any_size(table)
            .map_err(|error| StoreError::Other(error.to_string()))?;
        Ok(Self { history: ron::to_string(&history)?, text })
    }

    /// Takes the place of the snapshot and the journal so far.
    pub fn write(&self, connection: &Connection, game: i64) -> Result<(), StoreError> {
        write_text(connection, game, &self.history, &self.text)
    }
}

pub fn write(connection: &Connection, game: i64, table: &Table) -> Result<(), StoreError> {
    EncodedGame::of(table)?.write(connection, game)
}

/// `history` may be empty.
pub fn write_text(
    connection: &Connection,
    game: i64,
    history: &str,
    text: &str,
) -> Result<(), StoreError> {
    connection
        .execute("REPLACE INTO snapshots VALUES (?1, ?2, ?3)", params![game, history, text])?;
    connection.execute("DELETE FROM journal WHERE game = ?1", [game])?;
    connection.execute(
        "UPDATE games SET snapshot_bytes = ?2, journal_bytes = 0 WHERE id = ?1",
        params![game, text.len() as i64],
    )?;
    Ok(())
}

pub fn read(connection: &Connection, game: i64) -> Result<Table, StoreError> {
    let query = "SELECT history, text FROM snapshots WHERE game = ?1";
    let (history, text): (String, String) =
        connection.query_row(query, [game], |row| row.try_into())?;
    let table = save_file::decode_any_size(&text).map_err(StoreError::BadGame)?;
    // The game is whole without it.
    let Ok(history) = ron::from_str::<History>(&history) else { return Ok(table) };
    let bookmark =
        history.bookmark.and_then(|route| table.game().follow(NodeId::START, &route.into()));
    let times =
        |milliseconds: Vec<u64>| milliseconds.into_iter().map(Duration::from_millis).collect();
    let by_step = history.clocks.into_iter().map(|(step, left)| (step, times(left))).collect();
    Ok(table.with_history(bookmark, ClockHistory { step: history.clock_step, by_step }))
}
