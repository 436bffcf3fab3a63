//! A game as the store has it.

use game_record::NodeId;
use rusqlite::{Connection, OptionalExtension};
use save_file::FileLink;
use serde::{Deserialize, Serialize};
use table::Table;

use crate::chat::{self, ChatLine};
use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::shared_table::{self, StoredTable};
use crate::store::Store;
use crate::{contestant, journal, snapshot};

/// Says which state of a game a window builds on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Revision {
    /// The store's. It changes when a backup is restored.
    pub(crate) generation: i64,
    /// How many writes have changed more than the position that is shown.
    pub(crate) edits: i64,
}

impl Revision {
    /// False if a backup has been restored between the two.
    pub fn is_of_same_store(self, other: Self) -> bool {
        self.generation == other.generation
    }

    /// Changes whenever the game's contents do.
    pub fn stamp(self) -> i64 {
        self.generation.wrapping_add(self.edits)
    }
}

/// How a game came about, as far as the rating and the record care. The names are written to disk.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// Begun here, never helped, and not yet counted.
    #[default]
    Rateable,
    /// Helped, played with a handicap, counted already, or begun somewhere else.
    Unrated,
    /// From another program. Its main line stays, and its missed wins are not the user's.
    Imported,
}

/// What is known of a game beside its table.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Facts {
    pub standing: Standing,
    /// The user's own copy.
    pub file: Option<FileLink>,
    /// Whether it has work that is in no file of the user's.
    pub is_unsaved: bool,
    /// Whether it is among the user's games. An empty board is not, nor is another program's file
    /// that has only been looked at. Those are stored only for as long as a window shows them.
    pub is_listed: bool,
    /// Whether it is a position that is still being set up.
    pub is_set_up: bool,
    /// Whether it is finished, but somebody is playing on from an earlier move.
    pub is_retry: bool,
    /// Whether it has been at a shared table, and the user has not made it an ordinary game since.
    pub was_shared: bool,
    pub news: Option<News>,
}

/// What has happened in a shared game while no window showed it. The names are written to disk.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum News {
    Chat,
    Left,
    Ended,
}

impl Facts {
    /// For a game of which nothing is known but what is on the table.
    pub fn of_new(table: &Table) -> Self {
        let has_moves = table.game().has_moves();
        let is_rateable = !has_moves && table.is_even();
        let standing = if is_rateable { Standing::Rateable } else { Standing::Unrated };
        Self { standing, is_unsaved: has_moves, is_listed: has_moves, ..Self::default() }
    }

    /// Where the game stands when it is opened again. A study or a review does not move that place, and
    /// a game that was played to its end comes back finished. Another program's file is only for study.
    pub fn position_to_resume(&self, table: &Table) -> NodeId {
        if self.standing == Standing::Imported && !self.is_retry {
            table.game().current()
        } else if table.is_finished() && !self.is_retry && self.file.is_none() {
            table.main_line().end
        } else {
            table.bookmark().unwrap_or(table.game().current())
        }
    }
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub key: GameKey,
    /// None if it has not been stored yet.
    pub revision: Option<Revision>,
    pub table: Table,
    pub facts: Facts,
    /// The table on the network that it is played at.
    pub shared: Option<StoredTable>,
    pub chat: Vec<ChatLine>,
}

impl Entry {
    pub fn new(table: Table, facts: Facts) -> Self {
        Self {
            key: GameKey::random(),
            revision: None,
            table,
            facts,
            shared: None,
            chat: Vec::new(),
        }
    }
}

impl Store {
    pub fn entry(&self, key: GameKey) -> Result<Entry, StoreError> {
        self.read(|connection| load(connection, key))
    }

    /// None if there is no such game.
    pub fn revision(&self, key: GameKey) -> Result<Option<Revision>, StoreError> {
        self.read(|connection| Ok(GameRow::find(connection, key)?.map(|row| row.revision)))
    }
}

/// What a write needs of a game's row.
pub struct GameRow {
    pub id: i64,
    pub revision: Revision,
    /// How many writes there have been.
    pub writes: i64,
    pub snapshot_bytes: i64,
    pub journal_bytes: i64,
    pub has_result: bool,
    pub facts: Facts,
}

impl GameRow {
    pub fn find(connection: &Connection, key: GameKey) -> Result<Option<Self>, StoreError> {
        let mut query = connection.prepare(
            "SELECT id, generation, edits, writes, snapshot_bytes, journal_bytes, ended IS NOT NULL,
                 standing, file, is_unsaved, is_listed, is_set_up, is_retry, was_shared, news
             FROM games, home WHERE key = ?1",
        )?;
        let Some(row) = query.query_row([key.0], |row| row.try_into()).optional()? else {
            return Ok(None);
        };
        let (
            id,
            generation,
            edits,
            writes,
            snapshot_bytes,
            journal_bytes,
            has_result,
            standing,
            file,
            is_unsaved,
            is_listed,
            is_set_up,
            is_retry,
            was_shared,
            news,
        ) = row;
        let news: Option<String> = news;
        let (standing, file): (String, Option<String>) = (standing, file);
        let facts = Facts {
            standing: ron::from_str(&standing)?,
            file: file.as_deref().map(ron::from_str).transpose()?,
            is_unsaved,
            is_listed,
            is_set_up,
            is_retry,
            was_shared,
            news: news.as_deref().map(ron::from_str).transpose()?,
        };
        let revision = Revision { generation, edits };
        Ok(Some(Self { id, revision, writes, snapshot_bytes, journal_bytes, has_result, facts }))
    }
}

pub fn load(connection: &Connection, key: GameKey) -> Result<Entry, StoreError> {
    let row = GameRow::find(connection, key)?.ok_or(StoreError::NoSuchGame)?;
    let mut table = snapshot::read(connection, row.id)?;
    journal::replay(connection, row.id, &mut table)?;
    contestant::name_empty_seats(connection, row.id, &mut table)?;
    let shared = shared_table::of_game(connection, row.id)?;
    let chat = chat::of_game(connection, row.id)?;
    Ok(Entry { key, revision: Some(row.revision), table, facts: row.facts, shared, chat })
}
