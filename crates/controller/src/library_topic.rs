//! The commands and events of the library: people, and their finished games.

use library::{GameKey, PersonId, Whose};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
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
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum LibraryEvent {
    /// A command failed, or a fault has begun. Play goes on.
    Failed(library::Error),
}
