use bondesjakk_formats::{Import, decode_text};
use coach::Puzzle;
use coach::learn::book::{BookKey, Goal, Terms};
use coach::learn::{Aim, Group, Source, Task};

use crate::error::{BookError, Flaw};
use crate::limits::{self, MAX_BOOK_BYTES};
use crate::problem::{Contents, Problem, ProblemKind};
use crate::{json, sgf};

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// The problems of one file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Book {
    /// Follows from the problems, and not from their texts or the file's name.
    pub key: BookKey,
    /// The file's own, or else its name.
    pub title: String,
    /// What its cover says; often empty.
    pub comment: String,
    /// In the order of the file. At least one can be read.
    pub problems: Vec<Result<Problem, Flaw>>,
}

impl Book {
    /// The format is told from the bytes. `file_name` has no folder.
    pub fn read(file_name: &str, bytes: &[u8]) -> Result<Self, BookError> {
        let Contents { mut title, comment, problems } = contents(file_name, bytes)?;
        match problems.first() {
            None => return Err(BookError::Empty),
            Some(Err(flaw)) if problems.iter().all(Result::is_err) => {
                return Err(BookError::AllFlawed(flaw.clone()));
            }
            Some(_) => {}
        }
        if title.is_empty() {
            title = limits::title(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
        }
        Ok(Self { key: key_of(&problems), title, comment, problems })
    }

    /// The problem at this place, counted from 0, unless it is flawed.
    pub fn problem(&self, index: usize) -> Option<&Problem> {
        self.problems.get(index)?.as_ref().ok()
    }

    /// The problems that can be solved here, with their places.
    pub fn judged(&self) -> impl Iterator<Item = (usize, &Problem)> {
        let readable = (0..self.problems.len()).filter_map(|at| Some((at, self.problem(at)?)));
        readable.filter(|(_, problem)| problem.is_judged())
    }

    /// The problem at this place, ready to be practised. None unless it is played to a five.
    ///
    /// The task's `id` is the problem's, and its `book` has the goal. `puzzle.moves` is 0 unless
    /// the goal is a number of marks.
    pub fn task(&self, index: usize) -> Option<Task> {
        let problem = self.problem(index)?;
        let ProblemKind::Win { goal, line } = problem.kind.clone() else { return None };
        let (aim, moves) = match goal {
            Goal::Marks(marks) => (Aim::WinInTime, marks.into()),
            Goal::Fours | Goal::Threats | Goal::ThreeMoves | Goal::Win => (Aim::Win, 0),
        };
        let puzzle = Puzzle { position: problem.position.clone(), moves };
        Some(Task {
            id: problem.id,
            book: Some(Box::new(Terms { book: self.key, goal, line })),
            ..Task::new(puzzle, aim, Source::Puzzle(Group::Own, index))
        })
    }
}

/// A file that is known to be a book. The store keeps the file itself, so nothing in it is lost.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BookFile {
    name: String,
    bytes: Vec<u8>,
    book: Book,
}

impl BookFile {
    /// As [`Book::read`].
    pub fn read(name: String, bytes: Vec<u8>) -> Result<Self, BookError> {
        Ok(Self { book: Book::read(&name, &bytes)?, name, bytes })
    }

    /// The file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file as it came.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What it holds.
    pub fn book(&self) -> &Book {
        &self.book
    }
}

fn contents(file_name: &str, bytes: &[u8]) -> Result<Contents, BookError> {
    if bytes.len() > MAX_BOOK_BYTES {
        return Err(BookError::TooLarge);
    } else if bytes.starts_with(&GZIP) {
        return Err(BookError::NotABook);
    }
    let text = decode_text(bytes);
    if text.trim_start().starts_with('{') {
        json::read(&text)
    } else if Import::detect(bytes, file_name) == Some(Import::Sgf) {
        sgf::read(bytes)
    } else {
        Err(BookError::NotABook)
    }
}

/// Stored progress rests on this, so it must never change.
fn key_of(problems: &[Result<Problem, Flaw>]) -> BookKey {
    let ids = problems.iter().flatten().map(|problem| problem.id);
    let forwards: Vec<_> = ids.clone().flat_map(u32::to_be_bytes).collect();
    let sum = ids.fold(0, u32::wrapping_add);
    BookKey((i64::from(crc32fast::hash(&forwards)) << 32) | i64::from(sum))
}
