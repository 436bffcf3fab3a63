//! A position for a worksheet, and its answer.

use std::time::{Duration, Instant};

use bondesjakk_core::{Cell, Game, Position};
use bondesjakk_engine::{Engine, Limits, Options, Solution, Stop};
use bondesjakk_formats::players_caption;
use coach::learn::Task;
use problem_book::{Book, ProblemKind};
use table::Table;

use super::printout::names_by_side;
use crate::books::winning_line;

const MOST_ANSWER_MOVES: usize = 100;
const SOLVING_TIME: Duration = Duration::from_secs(5);
/// For the whole line of a book's problem, which is found a move at a time.
const BOOK_SOLVING_TIME: Duration = Duration::from_secs(15);

#[derive(Debug, Clone, PartialEq)]
pub struct SheetProblem {
    pub position: Position,
    pub caption: String,
    pub answer: SheetAnswer,
    /// What it asks for, if it comes from a book.
    pub kind: Option<ProblemKind>,
    /// Only a book's problem has them. A tree's labels could give the answer away.
    pub labels: Vec<(Cell, String)>,
    task: Option<Task>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SheetAnswer {
    /// The moves of both sides.
    Line(Vec<Cell>),
    /// For a problem that asks for squares.
    Squares(Vec<Cell>),
    /// No moves came with the position, and the solver has yet to look.
    Sought,
    /// The solver found no win in its time, or the problem is of a kind that it cannot solve.
    NotFound,
}

impl SheetAnswer {
    fn of_line(line: Vec<Cell>) -> Self {
        if line.is_empty() { Self::Sought } else { Self::Line(line) }
    }
}

impl SheetProblem {
    /// The position that a table shows, with the main line that follows as its answer. None for Swamp,
    /// and for a game that is over.
    pub fn at(table: &Table) -> Option<Self> {
        let game = table.game().club_game().filter(|_| table.ending().is_none())?;
        let record = game.record();
        let line: Vec<_> = record
            .continuation(game.current())
            .filter_map(|id| record.played(id)?.on_board())
            .map_while(|played| played.cell())
            .take(MOST_ANSWER_MOVES)
            .collect();
        Some(Self {
            position: game.position().board().clone(),
            caption: players_caption(&names_by_side(table)),
            answer: SheetAnswer::of_line(line),
            kind: None,
            labels: Vec::new(),
            task: None,
        })
    }

    /// The problem at this place, counted from 0. None if it could not be read.
    pub fn in_book(book: &Book, index: usize) -> Option<Self> {
        let problem = book.problem(index)?;
        let texts = [&problem.title, &problem.comment].map(|text| text.replace('\n', " "));
        let texts: Vec<_> = texts.into_iter().filter(|text| !text.is_empty()).collect();
        let answer = match &problem.kind {
            ProblemKind::Win { line, .. } => {
                SheetAnswer::of_line(line.iter().copied().take(MOST_ANSWER_MOVES).collect())
            }
            ProblemKind::Squares { answer, .. } => {
                SheetAnswer::Squares(answer.iter().copied().collect())
            }
            ProblemKind::Unsupported(_) => SheetAnswer::NotFound,
        };
        Some(Self {
            position: problem.position.clone(),
            caption: texts.join(" · "),
            answer,
            kind: Some(problem.kind.clone()),
            labels: problem.labels.clone(),
            task: book.task(index),
        })
    }

    /// Whether it asks the same of the same position.
    pub fn is_like(&self, other: &Self) -> bool {
        self.position == other.position && self.kind == other.kind
    }

    /// Looks for a forced win, for some seconds at most.
    pub fn seek_answer(&self, stop: &Stop) -> SheetAnswer {
        if let Some(task) = &self.task {
            let line = winning_line(task, &stop.or_at(Instant::now() + BOOK_SOLVING_TIME));
            return if line.is_empty() { SheetAnswer::NotFound } else { SheetAnswer::Line(line) };
        }
        let situation = (&Game::new(self.position.clone())).into();
        match Engine::new(Options::default()).solve(&situation, Limits::time(SOLVING_TIME), stop) {
            Solution::Win(line) => SheetAnswer::Line(line),
            Solution::None | Solution::Unknown => SheetAnswer::NotFound,
        }
    }
}
