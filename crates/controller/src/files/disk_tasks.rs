//! All that takes the disk, or time in proportion to a game. None of it touches the open game.

use std::path::{Path, PathBuf};

use bondesjakk_core::{Position, Setup};
use bondesjakk_formats::{Export, TextEncoding};
use game_record::WalkProgress;
use library::{EntryId, FoundGame, Sources};
use save_file::{Contents, FileLink, GameList, ListedGame, LoadError, disk};
use settings::Folders;
use table::Table;

use super::names::absolute;
use super::steps::{DiskResult, Next, Pending, Selection};
use crate::books;
use crate::event::{Event, LibraryEvent, Problem};
use crate::loaded_game::{LoadedGame, OpenedFor};
use crate::paper::Printout;
use crate::question::{Encodings, GamesInFile, Question};
use crate::session::SaveState;

pub fn read_file(path: &Path, progress: &WalkProgress) -> DiskResult {
    let path = absolute(path);
    read_games(&path, progress).unwrap_or_else(|error| failure(Some(path), error))
}

fn read_games(path: &Path, progress: &WalkProgress) -> Result<DiskResult, LoadError> {
    let bytes = save_file::read_bytes(path)?;
    if save_file::is_zip(&bytes, path) {
        return Ok(import(GameList::of_zip(&bytes)?, Some(path.into()), progress));
    }
    Ok(match save_file::read_any_watched(&bytes, path, progress)? {
        Contents::Own(table) => {
            DiskResult::Read(LoadedGame::from_own_file(*table, FileLink::new(path.into(), &bytes)))
        }
        foreign @ Contents::Foreign(_) => {
            // A large library needs the room.
            drop(bytes);
            import(foreign.into(), Some(path.into()), progress)
        }
    })
}

pub fn read_pasted(text: &str, usual: Setup) -> DiskResult {
    match save_file::read_pasted(text, usual) {
        Ok(Contents::Own(table)) => DiskResult::Read(LoadedGame::fresh(*table, OpenedFor::Play)),
        Ok(foreign @ Contents::Foreign(_)) => {
            import(foreign.into(), None, &WalkProgress::default())
        }
        Err(error) => failure(None, error),
    }
}

/// `path` is none for pasted text.
fn import(list: GameList, path: Option<PathBuf>, progress: &WalkProgress) -> DiskResult {
    if list.is_one_game() {
        return import_game(&list.games[0], path, progress);
    }
    let games = GamesInFile(list.into());
    DiskResult::Asks(Pending::WhichGame(games.clone(), path), Question::WhichGame(games))
}

pub fn import_game(
    game: &ListedGame,
    path: Option<PathBuf>,
    progress: &WalkProgress,
) -> DiskResult {
    match game.open_watched(progress) {
        Ok((table, losses)) => DiskResult::Read(LoadedGame::imported(table, path, losses)),
        Err(error) => failure(path, error),
    }
}

fn failure(path: Option<PathBuf>, error: LoadError) -> DiskResult {
    match path {
        Some(path) => Problem::Load { path, error }.into(),
        None => Problem::Paste(error).into(),
    }
}

pub fn save(
    table: &Table,
    path: PathBuf,
    state: Option<SaveState>,
    next: Option<Next>,
) -> DiskResult {
    if let Some(folder) = path.parent() {
        disk::sweep(folder);
    }
    let written = save_file::encode(table)
        .and_then(|text| disk::replace(&path, text.as_bytes()).map(|()| text));
    match written {
        Ok(text) => DiskResult::Saved(FileLink::new(path, text.as_bytes()), state, next),
        Err(error) => Problem::Save { path, error }.into(),
    }
}

/// In the format that the path names. Asks for the encoding where that makes a difference.
pub fn export(table: Table, path: PathBuf) -> DiskResult {
    if save_file::format_named_by(&path) == Some(Export::Lib)
        && let Some(letters) = save_file::library_letters(&table)
    {
        let question = Question::WhichEncoding(Encodings::for_letters(&letters));
        return DiskResult::Asks(Pending::WhichEncoding(table.into(), path), question);
    }
    write_export(&table, path)
}

pub fn export_library(table: Table, encoding: TextEncoding, path: PathBuf) -> DiskResult {
    write_export(&save_file::with_library_encoding(table, encoding), path)
}

fn write_export(table: &Table, path: PathBuf) -> DiskResult {
    match save_file::save_as(table, &path) {
        Ok(losses) => Event::Exported { path, losses }.into(),
        Err(error) => Problem::Save { path, error }.into(),
    }
}

pub fn open_found(folders: &Folders, game: EntryId, position: Option<&Position>) -> DiskResult {
    match Sources::of_app(&folders.for_store()).and_then(|sources| sources.game_at(game, position))
    {
        Ok(Some(FoundGame::Copy(table))) => DiskResult::Read(LoadedGame::found(*table)),
        Ok(Some(FoundGame::Own(entry, step))) => {
            DiskResult::Read(LoadedGame::stored(*entry, OpenedFor::Study(Some(step))))
        }
        Ok(None) => Event::Library(LibraryEvent::GameGone).into(),
        Err(error) => Event::Library(LibraryEvent::Failed(error)).into(),
    }
}

pub fn export_selection(selection: &Selection, path: PathBuf) -> DiskResult {
    let exported = match Sources::of_app(&selection.folders.for_store())
        .and_then(|sources| sources.export(&selection.games))
    {
        Ok(exported) => exported,
        Err(error) => return Event::Library(LibraryEvent::Failed(error)).into(),
    };
    if let Err(error) = disk::replace(&path, &exported.sgf) {
        return Problem::Save { path, error }.into();
    }
    let mut events = vec![Event::Exported { path, losses: exported.losses }];
    if exported.left_out > 0 {
        events.push(Event::Library(LibraryEvent::LeftOut(exported.left_out)));
    }
    DiskResult::Tells(events)
}

pub fn read_book(path: &Path) -> DiskResult {
    match books::read_book(path) {
        Ok(file) => DiskResult::Book(file.into()),
        Err(failure) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into();
            Problem::Book { name, failure }.into()
        }
    }
}

pub fn print(printout: &Printout, path: PathBuf) -> DiskResult {
    match printout.save(&path) {
        Ok(losses) => Event::Exported { path, losses }.into(),
        Err(error) => Problem::Save { path, error }.into(),
    }
}

pub fn copy(table: &Table, format: Export) -> DiskResult {
    match save_file::export(table, format) {
        Ok((bytes, losses)) => {
            Event::Copied { text: String::from_utf8_lossy(&bytes).trim_end().into(), losses }.into()
        }
        Err(error) => Problem::Copy(error).into(),
    }
}

/// The folder of the first of these files whose folder is still there.
pub fn usual_folder(files: &[PathBuf]) -> Option<PathBuf> {
    files.iter().filter_map(|file| file.parent()).find(|folder| folder.is_dir()).map(Path::to_owned)
}
