//! What a list shows of a large tree, so that it does not have to read the whole of it.

use rusqlite::{Connection, OptionalExtension, params};
use table::{Game, Table};

use crate::entry::Facts;
use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::store::Store;

/// A smaller tree is quick to read.
const FEWEST_MOVES: usize = 100_000;
/// A preview is written at every step, so it must be short.
const MOST_STEPS: usize = 1000;

impl Store {
    /// The line to the position that a large tree opens in. None for other games.
    pub fn preview(&self, key: GameKey) -> Result<Option<Table>, StoreError> {
        let query = "SELECT text FROM previews JOIN games ON game = id WHERE key = ?1";
        let text: Option<String> = self.read(|connection| {
            Ok(connection.query_row(query, [key.0], |row| row.get(0)).optional()?)
        })?;
        Ok(text.and_then(|text| save_file::decode_any_size(&text).ok()))
    }

    /// Whether the game is large enough to have a [`Self::preview`].
    pub fn has_preview(&self, key: GameKey) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM previews JOIN games ON game = id WHERE key = ?1";
        self.read(|connection| Ok(connection.prepare(query)?.exists([key.0])?))
    }
}

pub fn write(
    connection: &Connection,
    game: i64,
    table: &Table,
    facts: &Facts,
) -> Result<(), StoreError> {
    match line_alone(table, facts).and_then(|line| save_file::encode_any_size(&line).ok()) {
        Some(text) => {
            connection.execute("REPLACE INTO previews VALUES (?1, ?2)", params![game, text])
        }
        None => connection.execute("DELETE FROM previews WHERE game = ?1", [game]),
    }?;
    Ok(())
}

fn line_alone(table: &Table, facts: &Facts) -> Option<Table> {
    let is_large = |game: &&club::Game| {
        game.record().len() >= FEWEST_MOVES
            && game.line_len().max(table.main_line().moves) <= MOST_STEPS
    };
    let game = table.game().club_game().filter(is_large)?;
    let shown = match table.is_finished() && !facts.is_retry {
        true => table.main_line().end,
        false => facts.position_to_resume(table),
    };
    Some(table.clone().with_game(Game::Five(game.line_to(shown))))
}
