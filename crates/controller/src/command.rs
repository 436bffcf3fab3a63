use std::path::PathBuf;

use bondesjakk_core::Cell;

use crate::{Setting, Table};

/// What a user asks for.
#[derive(Debug, Clone)]
pub enum Command {
    Place(Cell),
    /// One or more moves as text. Either all are played or none.
    Type(String),
    Resign,
    Undo,
    Redo,
    /// Shows the position after this many moves.
    GoTo(usize),
    New(Box<Table>),
    Rematch,
    /// Without a path, the controller asks for one.
    Open(Option<PathBuf>),
    /// Takes up a [`LeftGame`](crate::LeftGame) by its folder.
    Resume(PathBuf),
    Save,
    /// Without a path, the controller asks for one.
    SaveAs(Option<PathBuf>),
    Set(Setting),
    /// Answers the open [`Question`](crate::Question).
    Answer(Answer),
    Quit,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Cancel,
    /// A file. `may_replace` is set if the user has already agreed to overwrite it.
    File {
        path: PathBuf,
        may_replace: bool,
    },
}
