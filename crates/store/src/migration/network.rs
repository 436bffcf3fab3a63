//! The files under `network/`: our key, the friends, and the unfinished tables.

use std::fs;
use std::path::{Path, PathBuf};

use protocol::Key;
use rusqlite::Connection;
use save_file::disk;
use serde::Deserialize;
use table::Table;

use super::autosaves::is_locked;
use super::marks;
use super::old_game::OldGame;
use crate::entry::{Facts, Standing};
use crate::error::StoreError;
use crate::friends::{self, Friend};
use crate::game_key::GameKey;
use crate::person::PersonId;
use crate::shared_table::{self, StoredTable};
use crate::write;

const MAX_FILE_BYTES: u64 = 2 << 20;

#[derive(Deserialize)]
struct TableFile {
    version: u32,
    sitting: Box<StoredTable>,
    /// The text of a save file.
    game: String,
}

enum Contents {
    Key(Key),
    Friend(Friend),
    Table(Box<StoredTable>, Box<Table>),
}

struct OldFile {
    path: PathBuf,
    mark: String,
    contents: Contents,
}

#[derive(Default)]
pub struct OldNetwork {
    files: Vec<OldFile>,
    locks: Vec<PathBuf>,
}

impl OldNetwork {
    /// It is empty while a window of an earlier release sits at a table.
    pub fn read(folder: &Path, unreadable: &mut Vec<PathBuf>) -> Self {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let has_extension =
            |path: &PathBuf, wanted: &str| path.extension().is_some_and(|found| found == wanted);
        let (locks, paths): (Vec<_>, Vec<_>) = paths.partition(|path| has_extension(path, "lock"));
        if locks.iter().any(|lock| is_locked(lock)) {
            return Self::default();
        }
        let mut files = Vec::new();
        for path in paths.into_iter().filter(|path| has_extension(path, "ron")) {
            match OldFile::read(&path) {
                Some(file) => files.push(file),
                None => unreadable.push(path),
            }
        }
        Self { files, locks }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn move_in(
        &self,
        connection: &Connection,
        keeper: Option<PersonId>,
    ) -> Result<(), StoreError> {
        for file in &self.files {
            if !marks::add(connection, &file.mark)? {
                continue;
            }
            let time = marks::time_of(&file.path);
            match &file.contents {
                Contents::Key(key) => friends::adopt_key(connection, *key)?,
                Contents::Friend(friend) => friends::write(connection, friend.clone(), time)?,
                Contents::Table(seats, table) => {
                    let is_listed = table.game().has_moves();
                    let facts = Facts {
                        standing: Standing::Unrated,
                        is_listed,
                        is_unsaved: is_listed,
                        ..Facts::default()
                    };
                    let key = self.key_of(seats);
                    let row = OldGame { key, table, facts, keeper, time }.move_in(connection)?;
                    let final_line = if table.ending().is_some() {
                        table.game().history_words()
                    } else {
                        Vec::new()
                    };
                    shared_table::write(
                        connection,
                        row.id,
                        Some(&StoredTable { final_line, ..(**seats).clone() }),
                    )?;
                    write::give_number(connection, row.id)?;
                }
            }
        }
        Ok(())
    }

    /// The library and the autosave know the game by the host's name for it. If two windows on this
    /// computer played each other, only one of their tables can have that.
    fn key_of(&self, seats: &StoredTable) -> GameKey {
        let first = self.files.iter().find_map(|file| match &file.contents {
            Contents::Table(other, _) if other.game_id == seats.game_id => Some(other.id),
            _ => None,
        });
        GameKey(if first == Some(seats.id) { seats.game_id } else { seats.id.0 } as i64)
    }

    pub fn remove(self) {
        for path in self.files.iter().map(|file| &file.path).chain(&self.locks) {
            let _ = fs::remove_file(path);
            let _ = path.parent().map(fs::remove_dir);
        }
    }
}

impl OldFile {
    fn read(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy();
        let bytes = disk::read(path, MAX_FILE_BYTES).ok()?;
        let contents = if name.starts_with("table-") {
            let file: TableFile = ron::de::from_bytes(&bytes).ok()?;
            let table =
                save_file::decode(file.game.as_bytes()).ok().filter(|_| file.version == 1)?;
            Contents::Table(file.sitting, table.into())
        } else if name.starts_with("friend-") {
            Contents::Friend(ron::de::from_bytes(&bytes).ok()?)
        } else {
            Contents::Key(ron::de::from_bytes(&bytes).ok()?)
        };
        Some(Self {
            path: path.into(),
            mark: marks::of(&format!("network {name}"), &[&bytes]),
            contents,
        })
    }
}
