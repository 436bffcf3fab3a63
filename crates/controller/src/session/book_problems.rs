//! A book's problem on top of the game.

use std::collections::BTreeSet;
use std::sync::Arc;

use bondesjakk_core::Cell;
use problem_book::Book;

use super::mode::Mode;
use super::practice::Practice;
use super::state::Session;
use crate::books::BookAttempt;
use crate::refusal::Refusal;

impl Session {
    pub fn begin_book_problem(&mut self, book: Arc<Book>, index: usize) -> Result<(), Refusal> {
        let attempt = BookAttempt::new(book, index).ok_or(Refusal::Pointless)?;
        self.begin_practice(Practice::of_book(attempt))
    }

    pub fn answer_squares(&mut self, squares: BTreeSet<Cell>) {
        if let Mode::Practice { practice, .. } = &mut self.mode {
            self.output.learnt.extend(practice.answer_squares(squares));
        }
    }

    /// The pupil has had help with the problem.
    pub fn note_slip(&mut self) {
        if let Mode::Practice { practice, .. } = &mut self.mode {
            self.output.learnt.extend(practice.slip());
        }
    }
}
