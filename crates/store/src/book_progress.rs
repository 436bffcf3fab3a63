//! How far somebody has come in the books of problems. The names are written to disk.

use std::collections::BTreeMap;

use coach::learn::book::BookKey;
use serde::{Deserialize, Serialize};

/// In all of one person's books together.
const MAX_RESULTS: usize = 30_000;

/// The best that somebody has done in a problem. A later case is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ProblemResult {
    /// A wrong move or a hint, and no solution yet.
    Tried,
    /// Solved after a wrong move or a hint.
    SolvedWithHelp,
    Solved,
}

/// By book, and then by the problem's id.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BookProgress(BTreeMap<BookKey, BTreeMap<u32, ProblemResult>>);

impl BookProgress {
    pub fn result(&self, book: BookKey, problem: u32) -> Option<ProblemResult> {
        self.0.get(&book)?.get(&problem).copied()
    }

    /// How many of the book's problems have this result.
    pub fn count(&self, book: BookKey, result: ProblemResult) -> usize {
        let results = self.0.get(&book).into_iter().flat_map(BTreeMap::values);
        results.filter(|&&own| own == result).count()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The better result stands, so the order in which two windows write does not matter.
    pub(crate) fn note(&mut self, book: BookKey, problem: u32, result: ProblemResult) {
        let known = self.result(book, problem);
        let has_room = self.0.values().map(BTreeMap::len).sum::<usize>() < MAX_RESULTS;
        if known.map_or(has_room, |known| known < result) {
            self.0.entry(book).or_default().insert(problem, result);
        }
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        for (book, results) in other.0 {
            for (problem, result) in results {
                self.note(book, problem, result);
            }
        }
    }
}
