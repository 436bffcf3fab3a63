//! One copy of a game. An earlier release could have three, and they become one entry.

use rusqlite::Connection;
use table::Table;

use crate::entry::{self, Facts, GameRow, Standing};
use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::person::PersonId;
use crate::{contestant, snapshot, write};

pub struct OldGame<'a> {
    pub key: GameKey,
    pub table: &'a Table,
    pub facts: Facts,
    pub keeper: Option<PersonId>,
    /// When it was written, in milliseconds since 1970.
    pub time: i64,
}

impl OldGame<'_> {
    /// Adds all that it has to any copy that is there already, and gives the entry's row.
    pub fn move_in(self, connection: &Connection) -> Result<GameRow, StoreError> {
        let stored = match entry::load(connection, self.key) {
            Ok(stored) => Some(stored),
            Err(StoreError::NoSuchGame) => None,
            Err(StoreError::BadGame(_)) => return self.move_in_beside(connection),
            Err(error) => return Err(error),
        };
        let (table, facts) = match stored {
            None => {
                write::create(connection, self.key, self.table.kind().key())?;
                (self.table.clone(), self.facts)
            }
            Some(stored) => {
                let Some(mut merged) = Table::merge(None, self.table, &stored.table) else {
                    return self.move_in_beside(connection);
                };
                // Play on the network goes on from the last move that either copy has.
                if stored.shared.is_some() && !merged.is_finished() {
                    merged.show_end_of_main_line();
                }
                let facts = Facts {
                    standing: if self.facts.standing == Standing::Rateable {
                        stored.facts.standing
                    } else {
                        self.facts.standing
                    },
                    file: self.facts.file.or(stored.facts.file),
                    is_listed: self.facts.is_listed || stored.facts.is_listed,
                    ..self.facts
                };
                (merged, facts)
            }
        };
        let row = GameRow::find(connection, self.key)?.ok_or(StoreError::NoSuchGame)?;
        snapshot::write(connection, row.id, &table)?;
        write::describe(connection, row.id, &table, &facts)?;
        write::note_edit(connection, row.id, self.time)?;
        write::give_number(connection, row.id)?;
        if !row.has_result {
            write::set_keeper(connection, row.id, self.keeper)?;
            contestant::write_all(connection, row.id, &contestant::of_table(&table, self.keeper))?;
        }
        Ok(row)
    }

    /// For a copy that cannot be joined with the one that is there.
    fn move_in_beside(self, connection: &Connection) -> Result<GameRow, StoreError> {
        Self { key: GameKey::random(), ..self }.move_in(connection)
    }
}
