use std::collections::BTreeSet;
use std::path::PathBuf;

use bondesjakk_core::Cell;
use coach::learn::book::BookKey;

use super::solution_search::SolutionKind;

/// A problem is begun with [`ModeCommand::SolveInBook`](crate::ModeCommand::SolveInBook).
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BookCommand {
    /// Stores the book in a file, and opens it. Without a path, the controller asks for one.
    Add(Option<PathBuf>),
    Open(BookKey),
    Close,
    /// The progress in it stays.
    Remove(BookKey),
    /// Answers the problem on the table, if it asks for squares.
    AnswerSquares(BTreeSet<Cell>),
    /// Looks for every first move that wins: in a book's problem from its start, and otherwise in
    /// the position that is shown, which begins a study.
    FindSolutions(SolutionKind),
    /// Keeps what has been found.
    StopSolutions,
    CloseSolutions,
}
