use std::path::PathBuf;

use bondesjakk_core::Cell;

use bondesjakk_formats::Export;

use crate::{Decision, Exercise, Player, Setting, Study, Table};

/// What a user asks for.
#[derive(Debug, Clone)]
pub enum Command {
    Place(Cell),
    /// Moves in Swamp. Either all are played or none.
    Race(Vec<swamp_game::Move>),
    /// One or more moves as text. Either all are played or none.
    Type(String),
    Resign,
    Undo,
    Redo,
    /// Shows the position after this many moves.
    GoTo(usize),
    Decide(Decision),
    Study(Study),
    Practise(Box<Exercise>),
    Export(Export),
    Copy(Export),
    /// Opens a game from text in any format.
    Paste(String),
    Hint,
    /// Makes the computer play the best that it has found, or go on after a pause.
    MoveNow,
    Pause,
    /// Changes who sits where, in mid-game.
    Seat(Vec<Player>),
    /// Moves everybody one seat on, in mid-game.
    SwapSides,
    /// Asks for another engine's file, and offers it as a player from then on.
    AddProgram,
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
    /// One of a file's games, counted from 0.
    Game(usize),
    /// A file. `may_replace` is set if the user has already agreed to overwrite it.
    File {
        path: PathBuf,
        may_replace: bool,
    },
}
