use std::path::PathBuf;

use bondesjakk_core::{Cell, Mark};
use bondesjakk_formats::Export;
use coach::learn::Task;

use crate::player::Player;
use crate::question::Answer;
use crate::settings::Setting;
use crate::table::Table;

pub const MAX_COMMENT_CHARS: usize = 20_000;

/// What a user asks for.
#[derive(Debug, Clone)]
pub enum Command {
    /// Chooses a square: for a mark, or for an offer, as the opening has it.
    Place(Cell),
    /// Moves in Swamp. Either all are played or none.
    Race(Vec<swamp_game::Move>),
    /// One or more moves as text. Either all are played or none.
    Type(String),
    Resign,
    Undo,
    Redo,
    /// Shows the position after this many moves on the board.
    GoTo(usize),
    Study(Study),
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

#[derive(Debug, Clone, PartialEq)]
pub enum Study {
    /// Stops the computer and the clocks. The user moves for both sides, and new moves are variations.
    Begin,
    /// Plays on from the position that is shown, and stops all analysis.
    End,
    Review,
    Analyse(bool),
    /// Goes to the position after this many moves of the reviewed line.
    GoToReviewed(usize),
    /// Takes back the latest move, and plays on from there.
    TryAgain,
    Promote,
    Delete,
    Comment(String),
}

/// Entering and leaving modes. In the editor a square toggles a mark, and undo undoes an edit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ModeCommand {
    /// Leaves a study, an exercise or the editor, for the game as it was.
    BackToGame,
    /// Lays a lesson's position or a puzzle on top of the game. A wrong move takes itself back.
    Practise(Box<Task>),
    /// Opens the editor on the position that is shown.
    Edit,
    /// Chooses the mark that a square gets.
    Pen(Mark),
    FirstToMove(Mark),
    ClearBoard,
    /// Starts a new game from the edited position.
    PlayFromHere,
    /// Lays a copy of the game on top of it, to try moves in and look them up in the library.
    Explore,
    /// Explores the engine's main line of an opening.
    ExploreOpening(club::NamedOpening),
    /// Studies the explored moves: as a line in the game if they fit it, and else as a new game.
    StudyExplored,
    /// Hides the rest of the line, and has the user guess this side's moves.
    Guess(Mark),
}
