//! All that takes the disk, or time in proportion to a game. None of it touches the open game.

use std::path::{Path, PathBuf};

use bondesjakk_core::{Position, Setup};
use bondesjakk_formats::{Draft, Export};
use library::Library;
use library::archive::EntryId;
use save_file::{Contents, FileLink, LoadError, disk};
use table::Table;

use super::flow::{Arrival, Done, Next, Pending, Selection};
use super::names::{Target, absolute};
use crate::archive;
use crate::event::{Event, LibraryEvent, Problem};
use crate::question::{Collection, Question};
use crate::storage::Slot;

pub fn read_file(path: &Path) -> Done {
    let path = absolute(path);
    let read = save_file::read_bytes(&path)
        .and_then(|bytes| Ok((save_file::read_any(&bytes, &path)?, bytes)));
    match read {
        Ok((Contents::Own(table), bytes)) => {
            Done::Read(Arrival::opened(*table, FileLink::new(path, &bytes)))
        }
        Ok((Contents::Foreign(games), _)) => import(games, Some(path)),
        Err(error) => failure(Some(path), error),
    }
}

pub fn read_pasted(text: &str, usual: Setup) -> Done {
    match save_file::read_pasted(text, usual) {
        Ok(Contents::Own(table)) => Done::Read(Arrival::fresh(*table)),
        Ok(Contents::Foreign(games)) => import(games, None),
        Err(error) => failure(None, error),
    }
}

/// `path` is none for pasted text.
fn import(games: Vec<Draft>, path: Option<PathBuf>) -> Done {
    if let [game] = &games[..] {
        return import_game(game, path);
    }
    let games = Collection(games.into());
    Done::Asks(Pending::WhichGame(games.clone(), path), Question::WhichGame(games))
}

pub fn import_game(game: &Draft, path: Option<PathBuf>) -> Done {
    match save_file::replay(game) {
        Ok((table, losses)) => Done::Read(Arrival::imported(table, path, losses)),
        Err(error) => failure(path, error),
    }
}

fn failure(path: Option<PathBuf>, error: LoadError) -> Done {
    match path {
        Some(path) => Problem::Load { path, error }.into(),
        None => Problem::Paste(error).into(),
    }
}

pub fn resume(folder: PathBuf) -> Done {
    let Some(slot) = Slot::claim(folder.clone()) else {
        return failure(Some(folder), LoadError::InUse);
    };
    match slot.read() {
        Ok(kept) => Done::Resumed(slot, Arrival::kept(kept)),
        Err(error) => failure(Some(slot.game_path()), error),
    }
}

/// To the file that the game came from.
pub fn save(table: &Table, source: &FileLink, next: Option<Next>) -> Done {
    let path = source.path().to_owned();
    if source.is_intact() == Some(false) {
        return Done::Asks(Pending::Replace(path.clone(), next), Question::ReplaceChanged(path));
    }
    save_as(table, Target { path, may_replace: true }, next)
}

pub fn save_as(table: &Table, target: Target, next: Option<Next>) -> Done {
    if target.needs_consent() {
        return Done::Asks(
            Pending::Replace(target.path.clone(), next),
            Question::Replace(target.path),
        );
    }
    let path = absolute(&target.path);
    if let Some(folder) = path.parent() {
        disk::sweep(folder);
    }
    let written = save_file::encode(table)
        .and_then(|text| disk::replace(&path, text.as_bytes()).map(|()| text));
    match written {
        Ok(text) => Done::Saved(FileLink::new(path, text.as_bytes()), next),
        Err(error) => Problem::Save { path, error }.into(),
    }
}

/// For a game that is not the open one.
pub fn save_copy(table: Box<Table>, target: Target) -> Done {
    let done = match save_file::format_named_by(&target.path) {
        Some(format) => export(&table, format, target),
        None => save_as(&table, target, None),
    };
    match done {
        Done::Saved(source, _) => Done::Told(Event::Saved(source.path().to_owned())),
        Done::Asks(Pending::Replace(path, _) | Pending::ReplaceExport(_, path), question) => {
            Done::Asks(Pending::ReplaceWithCopy(table, path), question)
        }
        other => other,
    }
}

pub fn export(table: &Table, format: Export, target: Target) -> Done {
    let path = absolute(&target.path);
    if target.needs_consent() {
        return Done::Asks(Pending::ReplaceExport(format, path.clone()), Question::Replace(path));
    }
    match save_file::save_as(table, &path) {
        Ok(losses) => Done::Told(Event::Exported { path, losses }),
        Err(error) => Problem::Save { path, error }.into(),
    }
}

pub fn open_found(library: &Path, game: EntryId, position: Option<&Position>) -> Done {
    match Library::open(library).and_then(|library| archive::table_at(&library, game, position)) {
        Ok(Some(table)) => Done::Read(Arrival::found(table)),
        Ok(None) => Done::Nothing,
        Err(error) => Done::ToldByLibrary(None, LibraryEvent::Failed(error)),
    }
}

pub fn export_selection(selection: Selection, target: Target) -> Done {
    let path = absolute(&target.path);
    if target.needs_consent() {
        return Done::Asks(
            Pending::ReplaceWithSelection(selection, path.clone()),
            Question::Replace(path),
        );
    }
    let library = Library::open(&selection.library);
    let exported = match library.and_then(|library| archive::export(&library, &selection.games)) {
        Ok(exported) => exported,
        Err(error) => return Done::ToldByLibrary(None, LibraryEvent::Failed(error)),
    };
    if let Err(error) = disk::replace(&path, &exported.sgf) {
        return Problem::Save { path, error }.into();
    }
    let event = Event::Exported { path, losses: exported.losses };
    match exported.left_out {
        0 => Done::Told(event),
        games => Done::ToldByLibrary(Some(event), LibraryEvent::LeftOut(games)),
    }
}

pub fn copy(table: &Table, format: Export) -> Done {
    match save_file::export(table, format) {
        Ok((bytes, losses)) => Done::Told(Event::Copied {
            text: String::from_utf8_lossy(&bytes).trim_end().into(),
            losses,
        }),
        Err(error) => Problem::Copy(error).into(),
    }
}

/// The folder of the first of these files whose folder is still there.
pub fn usual_folder(files: &[PathBuf]) -> Option<PathBuf> {
    files.iter().filter_map(|file| file.parent()).find(|folder| folder.is_dir()).map(Path::to_owned)
}
