//! Moves in what earlier releases stored: autosaves, network tables, the library's people and games,
//! and the guest's progress.
//!
//! All of it goes in one transaction, with a mark for each source. The old files are removed only
//! when that is committed and backed up, and the marks keep a source that is still there after a
//! kill from being moved in twice.

mod autosaves;
mod library;
mod marks;
mod network;
mod old_game;
mod settings;

use std::path::Path;

use autosaves::OldAutosaves;
use library::OldLibrary;
use network::OldNetwork;
use settings::OldProgress;

use crate::error::StoreError;
use crate::folders::StoreFolders;
use crate::notice::StoreNotice;
use crate::store::Store;
use crate::{backup, ladder_games};

/// Says that the library has been looked through.
const LIBRARY_SEEN: &str = "library";
/// Says that the earlier wins are on the ladder.
const LADDER_FILLED: &str = "ladder";

pub fn run(
    store: &mut Store,
    folders: &StoreFolders,
    notices: &mut Vec<StoreNotice>,
) -> Result<(), StoreError> {
    let mut unreadable = Vec::new();
    let is_library_seen = store.read(|connection| marks::has(connection, LIBRARY_SEEN))?;
    // Once it has been seen, an import that holds its lock must not hold up the start.
    let library = match OldLibrary::read(&folders.library(), !is_library_seen) {
        Ok(library) => library,
        Err(StoreError::Damaged) if !is_library_seen => {
            unreadable.push(folders.library());
            None
        }
        Err(StoreError::Locked) if !is_library_seen => return Err(StoreError::Locked),
        Err(_) => None,
    };
    let network = OldNetwork::read(&folders.data.join("network"), &mut unreadable);
    let autosaves = OldAutosaves::read(&folders.data.join("autosave"), &mut unreadable);
    let progress = OldProgress::read(&folders.settings);
    let has_new_progress = match &progress {
        Some(progress) => !store.read(|connection| marks::has(connection, &progress.mark))?,
        None => false,
    };
    let has_files = library.is_some() || !network.is_empty() || !autosaves.is_empty();
    let is_done =
        is_library_seen && store.read(|connection| marks::has(connection, LADDER_FILLED))?;
    if is_done && !has_files && !has_new_progress && unreadable.is_empty() {
        return Ok(());
    }

    let untold = store.write(|connection| {
        marks::add(connection, LIBRARY_SEEN)?;
        library.iter().try_for_each(|library| library.move_in(connection))?;
        let keeper = settings::chosen_person(&folders.settings);
        network.move_in(connection, keeper)?;
        autosaves.move_in(connection, keeper)?;
        progress.iter().try_for_each(|progress| progress.move_in(connection))?;
        marks::add(connection, LADDER_FILLED)?;
        ladder_games::add_rated_wins(connection)?;
        let mut untold = Vec::new();
        for path in unreadable {
            if marks::add(connection, &format!("unreadable {}", path.display()))? {
                untold.push(StoreNotice::NotMigrated(path));
            }
        }
        Ok(untold)
    })?;
    notices.extend(untold);

    if (has_files || has_new_progress) && backup::back_up(&store.connection, folders).is_ok() {
        autosaves.remove();
        network.remove();
        library.into_iter().for_each(OldLibrary::remove);
    }
    Ok(())
}

impl Store {
    /// The people and games of an old library's file that is not the app's own. The file stays as it is.
    pub fn of_old_library(path: &Path) -> Result<Self, StoreError> {
        let mut store = Self::in_memory()?;
        if let Some(library) = OldLibrary::read(path, true)? {
            store.write(|connection| library.move_in(connection))?;
        }
        Ok(store)
    }

    /// Whether the progress that the settings file holds is in the store, so that it can go from there.
    pub fn has_old_progress(&self) -> Result<bool, StoreError> {
        let old = self.folders.as_ref().and_then(|folders| OldProgress::read(&folders.settings));
        old.map_or(Ok(false), |old| self.read(|connection| marks::has(connection, &old.mark)))
    }
}
