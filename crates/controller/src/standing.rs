use serde::{Deserialize, Serialize};
use table::Table;

/// How a game came about, as far as the rating and the record care. The autosave keeps it, so the
/// names are written to disk.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// Begun here, never helped, and not yet counted.
    Rateable,
    /// Helped, counted already, or begun somewhere else.
    Unrated,
    /// From another program. Its main line stays, and its missed wins are not the user's.
    Imported,
}

impl Standing {
    /// For a game of which nothing is known but what is on the table.
    pub fn on_arrival(table: &Table) -> Self {
        if table.game().has_moves() { Self::Unrated } else { Self::Rateable }
    }
}
