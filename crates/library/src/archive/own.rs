//! The games that were played here get their entries only when somebody searches.

use super::collections::CollectionId;
use super::entry::Entry;
use super::writer::{Source, Writer};
use crate::error::Error;
use crate::games::KeptGame;
use crate::library::Library;

impl Library {
    /// Gives each new or changed game of this kind the entry that `describe` makes, if any.
    pub fn index_own_games(
        &mut self,
        kind: &str,
        describe: impl Fn(&KeptGame) -> Option<Entry>,
    ) -> Result<(), Error> {
        let games: Vec<(i64, KeptGame)> = self.read(|connection| {
            let mut query = connection.prepare(
                "SELECT id FROM games WHERE kind = ?1
                 AND NOT EXISTS (SELECT 1 FROM entries WHERE own_game = games.id) ORDER BY id",
            )?;
            let ids =
                query.query_map([kind], |row| row.get(0))?.collect::<Result<Vec<i64>, _>>()?;
            ids.into_iter().map(|id| Ok((id, KeptGame::read(connection, id)?))).collect()
        })?;
        let described: Vec<_> =
            games.iter().filter_map(|(id, game)| Some((*id, game, describe(game)?))).collect();
        if described.is_empty() {
            return Ok(());
        }
        self.write(|connection| {
            // Another window may have changed or deleted a game since it was read.
            let mut is_unchanged =
                connection.prepare("SELECT 1 FROM games WHERE id = ?1 AND file = ?2")?;
            let mut entries = Vec::new();
            for (id, game, entry) in &described {
                if is_unchanged.exists((id, &game.file))? {
                    entries.push((entry, Source::OwnGame(*id)));
                }
            }
            let mut writer = Writer::new(CollectionId::OWN);
            writer.write(connection, entries)?;
            writer.write_postings(connection)
        })
    }
}
