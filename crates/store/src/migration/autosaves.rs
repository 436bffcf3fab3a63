//! The folders under `autosave/`, one for each window.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use save_file::{FileLink, MAX_FILE_BYTES, disk, small_file};
use serde::Deserialize;
use table::Table;

use super::marks;
use super::old_game::OldGame;
use crate::entry::{Facts, Standing};
use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::person::PersonId;
use crate::result::FirstResult;
use crate::windows::{self, Layer};

const GAME: &str = "game.bondesjakk";
const EDITED: &str = "edited.bondesjakk";

/// `origin.ron`. Version 1 has only the first two fields.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Origin {
    source: Option<FileLink>,
    unsaved: bool,
    standing: Option<Standing>,
    key: Option<i64>,
    /// Whether it was played to its end.
    is_for_library: bool,
}

struct Autosave {
    folder: PathBuf,
    mark: String,
    time: i64,
    origin: Origin,
    game: Option<Table>,
    /// The position in the editor.
    edited: Option<Table>,
    /// Whether every file in the folder could be read.
    is_whole: bool,
}

/// The oldest first.
pub struct OldAutosaves(Vec<Autosave>);

impl OldAutosaves {
    /// Leaves out the folder of a window that is still open.
    pub fn read(folder: &Path, unreadable: &mut Vec<PathBuf>) -> Self {
        let folders =
            fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let free = folders.filter(|folder| folder.is_dir() && !is_locked(&folder.join("lock")));
        let mut autosaves: Vec<_> = free.map(|folder| Autosave::read(folder, unreadable)).collect();
        autosaves.retain(|autosave| {
            autosave.is_whole || autosave.game.is_some() || autosave.edited.is_some()
        });
        autosaves.sort_by_key(|autosave| autosave.time);
        Self(autosaves)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The next window opens on the latest, as it would have before.
    pub fn move_in(
        &self,
        connection: &Connection,
        keeper: Option<PersonId>,
    ) -> Result<(), StoreError> {
        for autosave in &self.0 {
            if marks::add(connection, &autosave.mark)? {
                autosave.move_in(connection, keeper)?;
            }
        }
        Ok(())
    }

    pub fn remove(self) {
        for autosave in self.0.iter().filter(|autosave| autosave.is_whole) {
            // The games go first, so that a kill cannot leave one that seems to have no origin.
            for name in [GAME, EDITED] {
                let _ = fs::remove_file(autosave.folder.join(name));
            }
            let _ = fs::remove_dir_all(&autosave.folder);
            let _ = autosave.folder.parent().map(fs::remove_dir);
        }
    }
}

impl Autosave {
    fn read(folder: PathBuf, unreadable: &mut Vec<PathBuf>) -> Self {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let unreadable_before = unreadable.len();
        let mut contents = Vec::new();
        let [game, edited] = [GAME, EDITED].map(|name| {
            let path = Some(folder.join(name)).filter(|path| path.exists())?;
            let bytes = disk::read(&path, MAX_FILE_BYTES);
            let table = bytes.as_ref().ok().and_then(|bytes| save_file::decode(bytes).ok());
            contents.push(bytes.unwrap_or_default());
            unreadable.extend(table.is_none().then_some(path));
            table
        });
        let mut origin = small_file::read(&folder.join("origin.ron"))
            .unwrap_or(Origin { unsaved: true, ..Origin::default() });
        // From the folder's name, so that it is the same if the migration is run again.
        origin.key.get_or_insert(i64::from(crc32fast::hash(name.as_bytes())));
        Self {
            mark: marks::of(
                &format!("autosave {name}"),
                &contents.iter().map(Vec::as_slice).collect::<Vec<_>>(),
            ),
            time: marks::time_of(&folder.join(GAME)),
            is_whole: unreadable.len() == unreadable_before,
            folder,
            origin,
            game,
            edited,
        }
    }

    fn move_in(&self, connection: &Connection, keeper: Option<PersonId>) -> Result<(), StoreError> {
        let key = GameKey(self.origin.key.unwrap_or_default());
        let mut shown = [None; 2];
        if let Some(table) = &self.game {
            let has_contents = table.game().has_moves() || table.game().comment().is_some();
            let usual = if has_contents { Standing::Unrated } else { Standing::Rateable };
            let facts = Facts {
                standing: self.origin.standing.unwrap_or(usual),
                file: self.origin.source.clone(),
                is_unsaved: self.origin.unsaved,
                is_listed: has_contents,
                is_retry: is_retry(table),
                is_set_up: false,
                ..Facts::default()
            };
            let row = OldGame { key, table, facts, keeper, time: self.time }.move_in(connection)?;
            // A kill may have come between the game's end and its place in the library.
            if self.origin.is_for_library
                && !row.has_result
                && let Some(result) = FirstResult::of(table, Standing::Unrated, keeper)
            {
                result.at(self.time).write(connection, row.id, key, false)?;
            }
            shown[0] = Some(row.id);
        }
        if let Some(table) = &self.edited {
            let is_listed = table.game().has_moves();
            let facts =
                Facts { is_set_up: true, is_listed, is_unsaved: is_listed, ..Facts::default() };
            let edited = OldGame { key: GameKey(!key.0), table, facts, keeper, time: self.time };
            shown[1] = Some(edited.move_in(connection)?.id);
        }
        if shown != [None; 2] {
            windows::show(connection, 0, Layer::Game, shown[0])?;
            windows::show(connection, 0, Layer::SetUp, shown[1])?;
        }
        Ok(())
    }
}

/// Whether a finished game stands at the end of another line, which has not ended.
fn is_retry(table: &Table) -> bool {
    let game = table.game();
    table.is_finished() && table.ending().is_none() && !game.has_continuation(game.current())
}

pub fn is_locked(lock: &Path) -> bool {
    File::open(lock).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}
