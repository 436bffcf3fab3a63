//! The steps from a command to its end, such as from Save, by a file name and "Replace?", to the file.

use std::path::PathBuf;

use bondesjakk_formats::Export;
use library::EntryId;
use problem_book::BookFile;
use save_file::FileLink;
use settings::{Folders, Setting};
use table::Table;

use crate::event::{Event, Problem};
use crate::loaded_game::LoadedGame;
use crate::paper::Printout;
use crate::question::{GamesInFile, Question};
use crate::session::{Reworked, SaveState};

/// What is to take the open game's place.
pub enum Next {
    Game(Box<LoadedGame>),
    /// One of our files. It is read again, because the answer may have been to save to that very file.
    File(PathBuf),
    /// First the user is asked about each of these games, which the store could not take.
    Quit(Vec<Table>),
}

/// What goes into a file.
pub enum Subject {
    /// The open game. In our own format, the file becomes the one that Save writes.
    OpenGame,
    Copy(Box<Table>),
    Found(Selection),
    Printout(Box<Printout>),
}

/// Games of the library.
#[derive(Clone)]
pub struct Selection {
    pub folders: Folders,
    pub games: Vec<EntryId>,
}

/// A file that is to be written.
pub struct Writing {
    pub subject: Subject,
    /// If none, the file's name decides.
    pub format: Option<Export>,
    /// What follows once it is written in our own format.
    pub next: Option<Next>,
}

/// What waits for the answer to the open question.
pub enum Pending {
    SaveFirst(Next),
    /// The game that is asked about, and the other games that could not be stored.
    SaveUnstored(Box<Table>, Vec<Table>),
    FileToOpen,
    FileToMerge,
    FileToWrite(Writing),
    Replace(Writing, PathBuf),
    /// The game that is to become a RenLib library, and its file.
    WhichEncoding(Box<Table>, PathBuf),
    ProgramToAdd,
    BookToAdd,
    WhichGame(GamesInFile, Option<PathBuf>),
}

/// How a task on the disk went.
pub enum DiskResult {
    Read(Box<LoadedGame>),
    /// The state is that of the open game, if it was the subject.
    Saved(FileLink, Option<SaveState>, Option<Next>),
    Reworked(Box<Reworked>),
    Asks(Pending, Question),
    Tells(Vec<Event>),
    Book(Box<BookFile>),
}

impl From<Event> for DiskResult {
    fn from(event: Event) -> Self {
        Self::Tells(vec![event])
    }
}

impl From<Problem> for DiskResult {
    fn from(problem: Problem) -> Self {
        Event::Problem(problem).into()
    }
}

/// What the controller must do for the files.
pub enum FileAction {
    Tell(Event),
    Ask(Question),
    Set(Setting),
    AddBook(Box<BookFile>),
    /// The open game is in this file, as it stood in that state.
    Link(FileLink, SaveState),
    /// Puts the game on the table.
    Begin(Box<LoadedGame>),
    /// Gives the open game the tree of its copy.
    Rework(Box<Reworked>),
    Close,
}
