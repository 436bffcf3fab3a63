//! The reviews that have been made of a game. They go when the game goes.

use coach::review::ReviewKey;
use rusqlite::{OptionalExtension, params};

use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::store::Store;

/// Each line of a game has a review of its own, and so many of the latest are kept.
const MOST_FOR_A_GAME: u32 = 8;

impl Store {
    /// The latest with this key, of whichever game. The reviewer checks the text itself.
    pub fn review(&self, key: ReviewKey) -> Result<Option<String>, StoreError> {
        let query = "SELECT findings FROM reviews WHERE key = ?1 ORDER BY id DESC LIMIT 1";
        self.read(|connection| {
            let text = |row: &rusqlite::Row| Ok(row.get(0).ok());
            Ok(connection.query_row(query, [key.0], text).optional()?.flatten())
        })
    }

    /// Does nothing if the game is not in the store.
    pub fn keep_review(
        &mut self,
        game: GameKey,
        key: ReviewKey,
        findings: &str,
    ) -> Result<(), StoreError> {
        self.write(|connection| {
            connection.execute(
                "REPLACE INTO reviews (game, key, findings) SELECT id, ?2, ?3 FROM games WHERE key = ?1",
                params![game.0, key.0, findings],
            )?;
            connection.execute(
                "DELETE FROM reviews WHERE id IN (
                    SELECT id FROM reviews WHERE game = (SELECT id FROM games WHERE key = ?1)
                    ORDER BY id DESC LIMIT -1 OFFSET ?2)",
                params![game.0, MOST_FOR_A_GAME],
            )?;
            Ok(())
        })
    }
}
