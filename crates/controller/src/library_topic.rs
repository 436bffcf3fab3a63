//! The commands and events of the library: people, their finished games, and collections.

use std::path::PathBuf;

use library::archive::{CollectionId, EntryId};
use library::{GameKey, PersonId, Whose};

use crate::archive::Search;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LibraryCommand {
    /// Makes a profile and chooses it. The first takes over the guest's progress and games.
    AddPerson {
        name: String,
        colour: u8,
    },
    ChangePerson {
        id: PersonId,
        name: String,
        colour: u8,
    },
    DeletePerson(PersonId),
    /// Says who is at this window. None is the guest.
    Choose(Option<PersonId>),
    /// Fills the [`Shelf`](crate::Shelf) with a page of games, counted from 0, and keeps it fresh.
    List {
        whose: Whose,
        page: u32,
    },
    StopListing,
    /// Opens a game that is on the shelf.
    Open(GameKey),
    /// Opens a game that is on the shelf, and reviews it.
    Review(GameKey),
    /// Asks for a file, and writes a game that is on the shelf to it. The open game stays.
    SaveAs(GameKey),
    DeleteGame(GameKey),
    /// Says what the [`Archive`](crate::archive::Archive) looks for while the explorer is open.
    Search(Box<Search>),
    /// Opens a game that was found, for study at the position that is explored.
    OpenFound(EntryId),
    /// Asks for a file, and writes all the games that were found to it.
    ExportFound,
    /// Makes one collection of these files and folders.
    Import(Vec<PathBuf>),
    CancelImport,
    DeleteCollection(CollectionId),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LibraryEvent {
    /// A command failed, or a fault has begun. Play goes on.
    Failed(library::Error),
    Imported {
        added: u32,
        duplicates: u32,
        skipped: u32,
    },
    ImportCancelled,
    /// So many of the games that were exported did not fit the format, and are not in the file.
    LeftOut(u32),
}
