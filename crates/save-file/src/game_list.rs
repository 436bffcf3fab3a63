//! The games of a file or of a zip archive, to choose from.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use bondesjakk_formats::{
    Cause, Draft, Import, Limit, Loss, Place, ReadError, ZIP_EXTENSION, ZippedFile,
};
use game_record::WalkProgress;
use table::Table;

use crate::error::LoadError;
use crate::foreign::{
    Contents, Recognised, has_zip_name, read_any_watched, read_bytes, recognise, replay_watched,
};
use crate::own::EXTENSION;

/// How many of an archive's unread files are named.
const MOST_NAMED: usize = 20;

#[derive(Debug, Default)]
pub struct GameList {
    pub games: Vec<ListedGame>,
    /// The first files of an archive that could not be read, or not all of them, and why.
    pub unread: Vec<LoadError>,
    /// How many more there are of those.
    pub more_unread: usize,
}

#[derive(Debug)]
pub struct ListedGame {
    /// The name of its file, if that is in an archive.
    pub file: Option<Arc<str>>,
    /// The length of the folders at the start of that name which all the games lie in.
    shared_folders: usize,
    pub game: Unopened,
}

#[derive(Debug)]
pub enum Unopened {
    Own(Box<Table>),
    Foreign(Box<Draft>),
}

/// Those of every kind of file that can be opened.
pub fn game_extensions() -> Vec<&'static str> {
    let foreign = Import::EXTENSIONS.iter().map(|(extension, _)| *extension);
    [EXTENSION].into_iter().chain(foreign).chain([ZIP_EXTENSION]).collect()
}

/// What the bytes show counts for more than the extension.
pub fn is_zip(bytes: &[u8], path: &Path) -> bool {
    bondesjakk_formats::is_zip(bytes)
        || (has_zip_name(path) && matches!(recognise(bytes, path), Err(LoadError::Foreign)))
}

impl GameList {
    /// The games of a file of any format.
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Self::load_watched(path, &WalkProgress::default())
    }

    /// The same, for a file that may take long.
    pub fn load_watched(path: &Path, progress: &WalkProgress) -> Result<Self, LoadError> {
        let bytes = read_bytes(path)?;
        if is_zip(&bytes, path) {
            return Self::of_zip(&bytes);
        }
        Ok(read_any_watched(&bytes, path, progress)?.into())
    }

    /// It has at least one game.
    pub fn of_zip(bytes: &[u8]) -> Result<Self, LoadError> {
        let mut list = Self::default();
        bondesjakk_formats::unzip(bytes, &game_extensions(), |file| {
            let name = file.name;
            if let Err(error) = list.add_file(file) {
                list.note_unread(error.in_zip(name));
            }
            ControlFlow::Continue(())
        })?;
        if list.games.is_empty() {
            let no_game = ReadError { cause: Cause::NoGame, place: Place::Whole };
            return Err(list.unread.into_iter().next().unwrap_or(no_game.into()));
        }
        list.find_shared_folders();
        Ok(list)
    }

    fn find_shared_folders(&mut self) {
        let mut names = self.games.iter().filter_map(|game| game.file.as_deref());
        let first = names.next().unwrap_or_default();
        let shared = names.fold(first.len(), |most, name| {
            first.bytes().zip(name.bytes()).take(most).take_while(|(a, b)| a == b).count()
        });
        let last_slash = first.as_bytes()[..shared].iter().rposition(|&byte| byte == b'/');
        for game in &mut self.games {
            game.shared_folders = last_slash.map_or(0, |at| at + 1);
        }
    }

    /// One of the games, counted from 0, and what it lost on the way in.
    pub fn open(&self, index: usize) -> Result<(Table, Vec<Loss>), LoadError> {
        self.games.get(index).ok_or(LoadError::FewerGames(self.games.len()))?.open()
    }

    /// Whether there is anything to choose from or to be told of.
    pub fn is_one_game(&self) -> bool {
        self.games.len() == 1 && self.unread.is_empty()
    }

    fn add_file(&mut self, file: ZippedFile) -> Result<(), LoadError> {
        let (bytes, name) = (file.bytes?, Arc::<str>::from(file.name));
        let mut add = |game| {
            self.games.push(ListedGame { file: Some(name.clone()), shared_folders: 0, game })
        };
        let format = match recognise(bytes, Path::new(file.name))? {
            Recognised::Foreign(format) => format,
            Recognised::Own(table) => {
                file.tally.count(Limit::Games, 1)?;
                file.tally.count(Limit::TotalMoves, table.game().tree_len())?;
                add(Unopened::Own(table));
                return Ok(());
            }
        };
        let mut first_flaw = None;
        format.read_within(bytes, file.tally, |draft, _| {
            match draft.flaw() {
                Some(flaw) => _ = first_flaw.get_or_insert_with(|| flaw.clone()),
                None => add(Unopened::Foreign(draft.into())),
            }
            ControlFlow::Continue(())
        })?;
        first_flaw.map_or(Ok(()), |flaw| Err(flaw.into()))
    }

    fn note_unread(&mut self, error: LoadError) {
        if self.unread.len() < MOST_NAMED {
            self.unread.push(error);
        } else {
            self.more_unread += 1;
        }
    }
}

impl From<Contents> for GameList {
    fn from(contents: Contents) -> Self {
        let listed = |game| ListedGame { file: None, shared_folders: 0, game };
        let games = match contents {
            Contents::Own(table) => vec![listed(Unopened::Own(table))],
            Contents::Foreign(drafts) => {
                drafts.into_iter().map(|draft| listed(Unopened::Foreign(draft.into()))).collect()
            }
        };
        Self { games, ..Self::default() }
    }
}

impl ListedGame {
    /// The name of its file, with the folders that tell it from the archive's other files.
    pub fn short_file(&self) -> Option<&str> {
        self.file.as_deref()?.get(self.shared_folders..)
    }

    /// The game, and what it lost on the way in.
    pub fn open(&self) -> Result<(Table, Vec<Loss>), LoadError> {
        self.open_watched(&WalkProgress::default())
    }

    /// The same, for a game that may take long.
    pub fn open_watched(&self, progress: &WalkProgress) -> Result<(Table, Vec<Loss>), LoadError> {
        let opened = match &self.game {
            Unopened::Own(table) => Ok(((**table).clone(), Vec::new())),
            Unopened::Foreign(draft) => replay_watched(draft, progress),
        };
        opened.map_err(|error| match &self.file {
            Some(name) => error.in_zip(name),
            None => error,
        })
    }
}

/// One of a file's games, counted from 0, and what it lost on the way in.
pub fn load_any(path: &Path, index: usize) -> Result<(Table, Vec<Loss>), LoadError> {
    GameList::load(path)?.open(index)
}
