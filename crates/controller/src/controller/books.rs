//! Commands about books of problems, and about every solution of a position.

use problem_book::BookFile;
use store_worker::{BookEvent, BookTask, StoreTask};
use table::MoveError;

use super::driver::Controller;
use super::parts::Parts;
use crate::books::{BookAttempt, BookCommand, Books, SolutionKind, SolutionSearch};
use crate::event::{Event, Problem};
use crate::intent::Intent;
use crate::refusal::Refusal;
use crate::session::ModeKind;
use crate::ui::Ui;

impl Parts {
    pub fn book_command(&mut self, command: BookCommand) -> Result<(), Refusal> {
        match command {
            BookCommand::Add(path) => {
                self.with_files(|files, context| files.add_book(path, context))
            }
            BookCommand::Open(key) => self.send_to_store(StoreTask::Book(BookTask::Open(key))),
            BookCommand::Close => self.books.set_open(None),
            BookCommand::Remove(key) => {
                if self.books.open().is_some_and(|book| book.key == key) {
                    self.books.set_open(None);
                }
                self.send_to_store(StoreTask::Book(BookTask::Remove(key)));
            }
            BookCommand::AnswerSquares(squares) => self.session.answer_squares(squares),
            BookCommand::FindSolutions(kind) => self.solutions = Some(self.find_solutions(kind)?),
            BookCommand::StopSolutions => self.solutions.iter_mut().for_each(SolutionSearch::stop),
            BookCommand::CloseSolutions => self.solutions = None,
        }
        Ok(())
    }

    pub fn add_book(&mut self, file: Box<BookFile>) {
        self.books.open_from_file(file.book().clone());
        self.send_to_store(StoreTask::Book(BookTask::Add(file)));
    }

    pub fn hear_of_books(&mut self, event: BookEvent, ui: &mut dyn Ui) {
        if let Some((name, failure)) = self.books.hear(event) {
            self.tell(Event::Problem(Problem::Book { name, failure }), ui);
        }
    }

    fn find_solutions(&mut self, kind: SolutionKind) -> Result<SolutionSearch, Refusal> {
        let task = self.session.mode().practice().and_then(|practice| practice.task());
        match (task.filter(|task| task.book.is_some()).cloned(), kind) {
            (Some(task), _) => {
                self.session.go_to_step(0)?;
                self.session.note_slip();
                Ok(match kind {
                    SolutionKind::By(means) => {
                        SolutionSearch::by(means, task.puzzle.position, &self.wake)
                    }
                    SolutionKind::WithinLimit => SolutionSearch::within_limit(task, &self.wake),
                })
            }
            (None, SolutionKind::By(means)) => {
                self.session.permits(Intent::Study)?;
                let shown = self.session.shown();
                let game = shown.game().club_game().filter(|_| shown.ending().is_none());
                let position = game.ok_or(MoveError::GameOver)?.position().board().clone();
                self.session.begin_study()?;
                Ok(SolutionSearch::by(means, position, &self.wake))
            }
            (None, SolutionKind::WithinLimit) => Err(Refusal::Pointless),
        }
    }

    /// The search ends when its position leaves the table.
    pub fn follow_solutions(&mut self) {
        let may_search = matches!(self.session.mode().kind(), ModeKind::Study | ModeKind::Practice);
        let game = self.session.shown().game().club_game().filter(|_| may_search);
        let shown = game.map(|game| game.position().board());
        self.solutions.take_if(|search| shown != Some(&search.position));
        self.solutions.iter_mut().for_each(SolutionSearch::poll);
    }
}

impl Controller {
    pub fn books(&self) -> &Books {
        &self.parts.books
    }

    /// The problem on the table, if it is a book's.
    pub fn book_attempt(&self) -> Option<&BookAttempt> {
        self.parts.session.mode().practice()?.in_book()
    }

    /// Always of the position on the table.
    pub fn solutions(&self) -> Option<&SolutionSearch> {
        self.parts.solutions.as_ref()
    }
}
