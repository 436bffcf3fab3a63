use bondesjakk_core::{Cell, ThreatKind};

use super::book::Terms;
use super::group::Group;
use super::topic::Topic;
use crate::Puzzle;

/// What the side to move must do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Win by force, in any number of moves.
    Win,
    /// Win within the puzzle's number of moves.
    WinInTime,
    /// Stop the opponent from winning within the puzzle's number of moves.
    Defend,
    Make(ThreatKind),
}

/// Where a task belongs. Positions and puzzles are counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Lesson(Topic, usize),
    Puzzle(Group, usize),
}

/// One position to solve.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Task {
    pub puzzle: Puzzle,
    /// The puzzle's, which lists ask for in every frame.
    pub id: u32,
    pub aim: Aim,
    pub source: Source,
    /// The marks that a lesson is about.
    pub shape: Vec<Cell>,
    /// The day whose puzzle it is, if it was taken up as that.
    pub day: Option<i32>,
    /// What a book asks for, if it is a book's problem. That takes the place of `aim` and of the
    /// puzzle's number of moves, and `source` is then `Puzzle(Group::Own, its place in the book)`.
    pub book: Option<Box<Terms>>,
}

impl Task {
    pub fn new(puzzle: Puzzle, aim: Aim, source: Source) -> Self {
        Self { id: puzzle.id(), puzzle, aim, source, shape: Vec::new(), day: None, book: None }
    }
}
