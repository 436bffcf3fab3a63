use std::collections::BTreeSet;

use bondesjakk_core::{Cell, Position};
use coach::Puzzle;
use coach::learn::book::Goal;

use crate::error::Flaw;
use crate::question::Question;

/// One position of a book, and what it asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    /// Follows from the position and the kind. Progress is kept under it.
    pub id: u32,
    /// One line; empty if the problem has none of its own.
    pub title: String,
    /// Plain text, which may be empty.
    pub comment: String,
    /// Short texts on the board, which the comment may speak of.
    pub labels: Vec<(Cell, String)>,
    /// The pupil is to move.
    pub position: Position,
    /// What the pupil must do.
    pub kind: ProblemKind,
}

/// What the pupil must do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ProblemKind {
    /// Play it to a five. [`Book::task`](crate::Book::task) gives the task.
    Win {
        /// How.
        goal: Goal,
        /// The composer's moves for both sides; often empty.
        line: Vec<Cell>,
    },
    /// Mark some squares. [`Problem::judge_squares`] gives the verdict.
    Squares {
        /// Which.
        question: Question,
        /// The composer's, or worked out exactly.
        answer: BTreeSet<Cell>,
    },
    /// It can be shown, but not judged.
    Unsupported(Unsupported),
}

/// A kind of problem that cannot be judged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unsupported {
    /// The file has no answer to this question, and we cannot work it out exactly.
    Squares(Question),
    /// A win with a limited number of marks, where the file does not say how many.
    MarksNotGiven,
    /// The JSON has a `mode` with this number, which has no known meaning.
    Mode(u64),
}

/// How the marked squares differ from the answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SquaresVerdict {
    /// They are marked, and should not be.
    pub wrong: Vec<Cell>,
    /// They should be marked too.
    pub missing: Vec<Cell>,
}

impl SquaresVerdict {
    /// Whether exactly the right squares are marked.
    pub fn is_solved(&self) -> bool {
        self.wrong.is_empty() && self.missing.is_empty()
    }
}

impl Problem {
    /// Without texts.
    pub(crate) fn new(position: Position, kind: ProblemKind) -> Result<Self, Flaw> {
        if position.board().is_empty() {
            return Err(Flaw::NoMarks);
        } else if position.outcome().is_some() && matches!(kind, ProblemKind::Win { .. }) {
            return Err(Flaw::GameOver);
        }
        Ok(Self {
            id: id_of(&position, &kind),
            title: String::new(),
            comment: String::new(),
            labels: Vec::new(),
            position,
            kind,
        })
    }

    /// Whether it can be solved here, and so counts in a book's progress.
    pub fn is_judged(&self) -> bool {
        !matches!(self.kind, ProblemKind::Unsupported(_))
    }

    /// None unless it asks for squares.
    pub fn judge_squares(&self, marked: &BTreeSet<Cell>) -> Option<SquaresVerdict> {
        let ProblemKind::Squares { answer, .. } = &self.kind else { return None };
        Some(SquaresVerdict {
            wrong: marked.difference(answer).copied().collect(),
            missing: answer.difference(marked).copied().collect(),
        })
    }
}

/// Stored progress rests on this, so it must never change.
fn id_of(position: &Position, kind: &ProblemKind) -> u32 {
    let asked = match kind {
        ProblemKind::Win { goal: Goal::Fours, .. } => "fours".into(),
        ProblemKind::Win { goal: Goal::Threats, .. } => "threats".into(),
        ProblemKind::Win { goal: Goal::ThreeMoves, .. } => "three moves".into(),
        ProblemKind::Win { goal: Goal::Marks(marks), .. } => format!("{marks} marks"),
        ProblemKind::Win { goal: Goal::Win, .. } => "win".into(),
        ProblemKind::Squares { answer, .. } => {
            answer.iter().map(|cell| format!("{},{};", cell.x, cell.y)).collect()
        }
        ProblemKind::Unsupported(_) => "unsupported".into(),
    };
    let puzzle = Puzzle { position: position.clone(), moves: 0 };
    crc32fast::hash(format!("{puzzle};{asked}").as_bytes())
}

/// What a reader finds in a file.
#[derive(Default)]
pub struct Contents {
    pub title: String,
    pub comment: String,
    pub problems: Vec<Result<Problem, Flaw>>,
}
