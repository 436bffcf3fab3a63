//! Which game each window shows, so that the next start carries on with it.

use rusqlite::{Connection, OptionalExtension, params};

use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::listing::UNWANTED;
use crate::locks::Lock;
use crate::store::Store;

/// A window's place among those that are open at once. No other has it until it is dropped.
pub struct WindowSlot {
    pub(crate) number: u32,
    _lock: Lock,
}

/// A window has a game, and may have a position that is being set up on top of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Game,
    SetUp,
}

impl Layer {
    fn column(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::SetUp => "set_up",
        }
    }
}

impl Store {
    /// The free slot that was used last, or else a new one.
    pub fn claim_window(&self) -> Result<WindowSlot, StoreError> {
        let used: Vec<u32> = self.read(|connection| {
            let mut query = connection.prepare("SELECT slot FROM windows ORDER BY used DESC")?;
            Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })?;
        let claim = |number| {
            Some(WindowSlot { number, _lock: self.try_lock(&format!("window-{number}"))? })
        };
        used.into_iter().chain(0..).find_map(claim).ok_or(StoreError::Locked)
    }

    /// What the last window in this slot showed.
    pub fn shown_in(
        &self,
        window: &WindowSlot,
        layer: Layer,
    ) -> Result<Option<GameKey>, StoreError> {
        let query = format!(
            "SELECT key FROM windows JOIN games ON id = {} WHERE slot = ?1 AND deleted IS NULL",
            layer.column()
        );
        self.read(|connection| {
            Ok(connection
                .query_row(&query, [window.number], |row| row.get(0))
                .optional()?
                .map(GameKey))
        })
    }

    /// The window no longer shows anything in this layer.
    pub fn clear_layer(&mut self, window: &WindowSlot, layer: Layer) -> Result<(), StoreError> {
        self.write(|connection| show(connection, window.number, layer, None))
    }
}

pub fn show(
    connection: &Connection,
    slot: u32,
    layer: Layer,
    game: Option<i64>,
) -> Result<(), StoreError> {
    let column = layer.column();
    let query = format!("SELECT {column} FROM windows WHERE slot = ?1");
    let before: Option<i64> =
        connection.query_row(&query, [slot], |row| row.get(0)).optional()?.flatten();
    connection.execute(
        &format!(
            "INSERT INTO windows (slot, used, {column}) VALUES (?1, (SELECT coalesce(max(used), 0) + 1 FROM windows), ?2)
             ON CONFLICT DO UPDATE SET used = excluded.used, {column} = ?2"
        ),
        params![slot, game],
    )?;
    if before != game {
        // Or a second window might start on the game that this one has.
        let take_over =
            format!("UPDATE windows SET {column} = NULL WHERE {column} = ?2 AND slot != ?1");
        connection.execute(&take_over, params![slot, game])?;
        connection.execute(&format!("DELETE FROM games WHERE id = ?1 AND {UNWANTED}"), [before])?;
    }
    Ok(())
}
