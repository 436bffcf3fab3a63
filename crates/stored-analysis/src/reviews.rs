//! The reviews of games that are not the user's own, and so have no entry to be stored with.

use coach::review::{Review, ReviewKey};
use rusqlite::{OptionalExtension, params};

use crate::database::AnalysisStore;

impl AnalysisStore {
    /// That of the game's line, to its end.
    pub fn review(&self, game: &club::Game) -> Option<Review> {
        let (query, key) = ("SELECT findings FROM reviews WHERE key = ?1", ReviewKey::of(game));
        let text: String = self.read(|connection| {
            connection.query_row(query, [key.0], |row| row.get(0)).optional()
        })??;
        Review::from_stored(&text, game)
    }

    pub fn keep_review(&self, game: &club::Game, review: &Review) {
        let key = ReviewKey::of(game);
        if let Some(text) = review.to_stored(key) {
            let replace = "REPLACE INTO reviews VALUES (?1, ?2)";
            self.write(|connection| connection.execute(replace, params![key.0, text]).map(drop));
        }
    }
}
