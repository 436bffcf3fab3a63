//! The steps between a wish and its end, such as from New, by "Save first?", to the new game.

use std::path::PathBuf;

use bondesjakk_formats::{Export, Loss};
use library::GameKey;
use library::archive::EntryId;
use save_file::FileLink;
use table::Table;

use crate::event::{Event, LibraryEvent, Problem};
use crate::online::Venture;
use crate::question::{Collection, Question};
use crate::settings::Setting;
use crate::standing::Standing;
use crate::storage::{Kept, Origin, Slot};

/// What is to take the open game's place.
pub enum Next {
    Game(Box<Arrival>),
    /// One of our files. It is read again, because the answer may have been to save to that very file.
    File(PathBuf),
    LeftGame(PathBuf),
    Quit,
}

/// A game that is ready for the table.
pub struct Arrival {
    pub kept: Kept,
    /// For the list of recent files.
    pub path: Option<PathBuf>,
    /// What it lost on its way in, if it is another program's.
    pub losses: Option<Vec<Loss>>,
    pub purpose: ComesFor,
    pub venture: Option<Venture>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ComesFor {
    Play,
    Study,
    Review,
}

impl Arrival {
    /// One that is in no file.
    pub fn fresh(table: Table) -> Box<Self> {
        let origin = Origin { unsaved: table.game().has_moves(), ..Origin::default() };
        Self::kept(Kept { table, origin, edited: None })
    }

    /// `table` is what is shown until the network has a game.
    pub fn online(table: Table, venture: Venture) -> Box<Self> {
        let kept = Kept { table, origin: Origin::default(), edited: None };
        Box::new(Self { venture: Some(venture), ..*Self::kept(kept) })
    }

    pub fn opened(table: Table, source: FileLink) -> Box<Self> {
        let origin = Origin { source: Some(source), ..Origin::default() };
        Self::kept(Kept { table, origin, edited: None })
    }

    /// One from the library.
    pub fn shelved(table: Table, key: GameKey) -> Box<Self> {
        let origin = Origin { key: Some(key.0), is_for_library: true, ..Origin::default() };
        Self::kept(Kept { table, origin, edited: None })
    }

    /// One of the library's that is only to be looked at. Changes to it do not go back there.
    pub fn found(table: Table) -> Box<Self> {
        let origin = Origin { standing: Some(Standing::Imported), ..Origin::default() };
        let kept = Kept { table, origin, edited: None };
        Box::new(Self { kept, path: None, losses: None, purpose: ComesFor::Study, venture: None })
    }

    pub fn kept(kept: Kept) -> Box<Self> {
        let path = kept.origin.source.as_ref().map(|source| source.path().to_owned());
        Box::new(Self { kept, path, losses: None, purpose: ComesFor::Play, venture: None })
    }

    /// With no source, Save cannot overwrite the other program's file.
    pub fn imported(table: Table, path: Option<PathBuf>, losses: Vec<Loss>) -> Box<Self> {
        let standing = Some(Standing::Imported);
        let origin = Origin { unsaved: path.is_none(), standing, ..Origin::default() };
        let kept = Kept { table, origin, edited: None };
        Box::new(Self { kept, path, losses: Some(losses), purpose: ComesFor::Play, venture: None })
    }
}

/// The open question, with what follows a successful save.
pub enum Pending {
    SaveFirst(Next),
    FileToOpen,
    FileToSave(Option<Next>),
    Replace(PathBuf, Option<Next>),
    ProgramToAdd,
    WhichGame(Collection, Option<PathBuf>),
    FileToExport(Export),
    ReplaceExport(Export, PathBuf),
    /// For a game that is not the open one.
    FileForCopy(Box<Table>),
    ReplaceWithCopy(Box<Table>, PathBuf),
    FileForSelection(Selection),
    ReplaceWithSelection(Selection, PathBuf),
}

/// Games of the library.
pub struct Selection {
    pub library: PathBuf,
    pub games: Vec<EntryId>,
}

/// How an errand went.
pub enum Done {
    Read(Box<Arrival>),
    Resumed(Slot, Box<Arrival>),
    Saved(FileLink, Option<Next>),
    Flushed {
        is_safe: bool,
    },
    Asks(Pending, Question),
    Told(Event),
    /// The library has its say after the other event, if there is one.
    ToldByLibrary(Option<Event>, LibraryEvent),
    Nothing,
}

impl From<Problem> for Done {
    fn from(problem: Problem) -> Self {
        Self::Told(Event::Problem(problem))
    }
}

/// What the document needs the controller to do.
pub enum Request {
    Tell(Event),
    TellLibrary(LibraryEvent),
    Ask(Question),
    Set(Setting),
    /// Puts the game on the table.
    Begin(Box<Arrival>),
    Autosave,
    Close,
}
