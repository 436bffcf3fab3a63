//! The problem of a book that is on the table.

use std::collections::BTreeSet;
use std::sync::Arc;

use bondesjakk_core::{Cell, Game, cell_name};
use game_record::Label;
use problem_book::{Book, Problem, SquaresVerdict};
use store::{BookProgress, Learning, ProblemResult};

pub struct BookAttempt {
    pub book: Arc<Book>,
    /// Its place in the book, from 0.
    pub index: usize,
    pub problem: Problem,
    /// The latest squares that were given as the answer, and how they differ from the right ones.
    pub squares: Option<(BTreeSet<Cell>, SquaresVerdict)>,
    /// How many moves lead to the position after a move that could not be judged and its reply.
    pub unjudged_ply: Option<usize>,
    /// Whether a hint has been asked for in the position on the table.
    pub has_asked_hint: bool,
}

impl BookAttempt {
    /// None for a problem that could not be read.
    pub(crate) fn new(book: Arc<Book>, index: usize) -> Option<Self> {
        let problem = book.problem(index)?.clone();
        Some(Self {
            book,
            index,
            problem,
            squares: None,
            unjudged_ply: None,
            has_asked_hint: false,
        })
    }

    pub(crate) fn learning(&self, result: ProblemResult) -> Learning {
        Learning::InBook { book: self.book.key, problem: self.problem.id, result }
    }
}

/// A game that begins at the problem's position, with its labels.
pub fn problem_game(problem: &Problem) -> Game {
    let size = problem.position.setup().size();
    let label = |(cell, text): &(Cell, String)| Label::new(cell_name(*cell, size), text.clone());
    let mut game = Game::new(problem.position.clone());
    game.set_labels(problem.labels.iter().map(label).collect());
    game
}

/// The first problem from this place on that can be judged and is not solved, going round.
pub fn next_unsolved(book: &Book, progress: &BookProgress, from: usize) -> Option<usize> {
    let is_unsolved =
        |problem: &Problem| progress.result(book.key, problem.id) <= Some(ProblemResult::Tried);
    let unsolved = book.judged().filter(|(_, problem)| is_unsolved(problem));
    unsolved.map(|(index, _)| index).min_by_key(|&index| (index < from, index))
}
