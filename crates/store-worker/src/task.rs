//! What a window and its store worker say to each other.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use coach::Rating;
use coach::review::ReviewKey;
use protocol::PeerId;
use save_file::SaveError;
use settings::{Amendment, Settings};
use store::{
    Avatar, Entry, Friend, GameKey, Layer, Learning, PersonId, StoreError, StoreNotice, Update,
};
use table::Table;

use crate::books::{BookEvent, BookTask};
use crate::snapshot::{Listing, Snapshot};

/// Called from the worker's thread when there is a report.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Play never waits for `Game`, `Learn` or `Befriend`. If they fail, they are tried again until they succeed.
pub enum StoreTask {
    Game(GameWrite),
    Learn(Option<PersonId>, Learning),
    Befriend(Friend),
    Review(ReviewTask),
    /// Answered in [`Report::books`].
    Book(BookTask),
    Amend(Amendment),
    Load(GameKey, LoadFor),
    SetDeleted(GameKey, bool),
    EndRetry(GameKey),
    AddPerson {
        name: String,
        avatar: Avatar,
    },
    ChangePerson {
        id: PersonId,
        name: String,
        avatar: Avatar,
    },
    DeletePerson(PersonId),
    ForgetFriend(PeerId),
    /// Says which page of games the snapshots hold.
    List(Option<Listing>),
    /// Says whether the snapshots hold the friends and the shared games.
    ListFriends(bool),
    /// Asks for [`StoreEvent::Flushed`].
    Flush,
}

/// These fail in silence, since a review can always be made again.
pub enum ReviewTask {
    /// Sends the stored text if there is one, and hangs up.
    Find(ReviewKey, Sender<String>),
    /// Stores the text with the open game.
    Keep(ReviewKey, String),
}

/// What has happened on the table.
pub enum GameWrite {
    /// The entry takes the place of the layer's last. Nothing is written before its first update.
    Open(Layer, Box<Entry>),
    Update(Update),
    /// An update to the position in the editor, with its table if that has changed.
    Arrange(Option<Box<Table>>, Update),
    CloseEditor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LoadFor {
    Play,
    Review,
    /// A file for the user.
    Copy,
}

pub enum StoreEvent {
    /// What the window showed when it was last open. It comes once, and first.
    Started {
        game: Option<Box<Entry>>,
        set_up: Option<Box<Entry>>,
    },
    Loaded(Box<Entry>, LoadFor),
    /// The open game, with what another window has done to it.
    ChangedElsewhere(Box<Entry>),
    /// The result and this rating are both stored.
    Rated(Rating),
    PersonAdded(PersonId),
    Flushed(Unstored),
    /// What the user asked for could not be done.
    Refused(StoreError),
    /// The store has begun to fail.
    Fault(StoreError),
    Notice(StoreNotice),
    SettingsFault(SaveError),
}

/// The work that would be lost if the program ended now.
#[derive(Default)]
pub struct Unstored {
    pub has_open_game: bool,
    pub others: Vec<Table>,
}

/// What the worker sends each time that it has caught up.
pub struct Report {
    /// How many tasks it has taken in all.
    pub tasks: u64,
    pub events: Vec<StoreEvent>,
    pub books: Vec<BookEvent>,
    /// The keys that the game and the position in the editor are stored under.
    pub keys: [Option<GameKey>; 2],
    /// None if it could not be read.
    pub snapshot: Option<Snapshot>,
    pub settings: Option<Settings>,
    pub fault: Option<StoreError>,
}
