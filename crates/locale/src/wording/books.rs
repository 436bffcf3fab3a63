//! Books of problems.

use coach::learn::book::Goal;
use controller::books::BookFailure;
use problem_book::{
    BookError, Flaw, MAX_BOOK_BYTES, MAX_PROBLEMS, ProblemKind, Question, Unsupported,
};
use store::{BookProgress, BookSummary, ProblemResult};

use super::plain_text::one_line;
use crate::{Texts, args};

impl Texts {
    pub fn book_failure(&self, failure: &BookFailure) -> String {
        let error = match failure {
            BookFailure::Disk(error) => return self.load_error(error),
            BookFailure::Removed => return self.book_removed(),
            BookFailure::Contents(error) => error,
        };
        match error {
            BookError::NotABook => self.book_not_a_book(),
            BookError::TooLarge => self.limit_bytes(MAX_BOOK_BYTES >> 20),
            BookError::TooManyProblems => self.book_too_many(self.grouped(MAX_PROBLEMS)),
            BookError::Empty => self.book_no_problems(),
            BookError::Truncated => self.load_truncated(),
            &BookError::Syntax { line, column } => {
                self.load_syntax(args::LoadSyntax { column, line })
            }
            BookError::Sgf(error) => self.read_error(error),
            BookError::AllFlawed(flaw) => self.book_all_flawed(self.problem_flaw(flaw)),
        }
    }

    pub fn problem_flaw(&self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::BadField(field) => self.book_bad_field(*field),
            Flaw::BadSquare(square) => self.book_bad_square(one_line(square)),
            Flaw::TwoMarks(square) => self.book_two_marks(one_line(square)),
            Flaw::NoMarks => self.book_no_marks(),
            Flaw::GameOver => self.convert_game_over(),
            Flaw::UnknownSide => self.book_unknown_side(),
            Flaw::Sgf(error) => self.read_error(error),
        }
    }

    /// Its name, in a few words.
    pub fn problem_kind(&self, kind: &ProblemKind) -> String {
        match kind {
            ProblemKind::Win { goal: Goal::Fours, .. } => self.book_goal_fours(),
            ProblemKind::Win { goal: Goal::Threats, .. } => self.book_goal_threats(),
            ProblemKind::Win { goal: Goal::ThreeMoves, .. } => self.book_goal_three_moves(),
            ProblemKind::Win { goal: Goal::Marks(marks), .. } => self.puzzle_title(*marks),
            ProblemKind::Win { goal: Goal::Win, .. } => self.book_goal_win(),
            ProblemKind::Squares { .. } | ProblemKind::Unsupported(Unsupported::Squares(_)) => {
                self.book_squares()
            }
            ProblemKind::Unsupported(Unsupported::MarksNotGiven) => self.book_no_limit(),
            ProblemKind::Unsupported(Unsupported::Mode(mode)) => {
                self.book_unknown_kind(mode.to_string())
            }
        }
    }

    /// What to do, in a sentence or two.
    pub fn problem_task(&self, kind: &ProblemKind) -> String {
        match kind {
            ProblemKind::Win { goal: Goal::Fours, .. } => self.book_goal_fours_how(),
            ProblemKind::Win { goal: Goal::Threats, .. } => self.book_goal_threats_how(),
            ProblemKind::Win { goal: Goal::ThreeMoves, .. } => self.book_goal_three_moves_how(),
            ProblemKind::Win { goal: Goal::Marks(marks), .. } => self.book_goal_marks_how(*marks),
            ProblemKind::Win { goal: Goal::Win, .. } => self.book_goal_win_how(),
            ProblemKind::Squares { question, .. }
            | ProblemKind::Unsupported(Unsupported::Squares(question)) => {
                self.asked_squares(*question)
            }
            ProblemKind::Unsupported(Unsupported::MarksNotGiven) => self.book_no_limit_how(),
            ProblemKind::Unsupported(Unsupported::Mode(mode)) => {
                self.book_unknown_kind_how(mode.to_string())
            }
        }
    }

    fn asked_squares(&self, question: Question) -> String {
        match question {
            Question::InComment => self.book_ask_comment(),
            Question::OpenThrees => self.book_ask_open_threes(),
            Question::RevivedThrees => self.book_ask_revived_threes(),
            Question::ClosedThrees => self.book_ask_closed_threes(),
            Question::OpenFours => self.book_ask_open_fours(),
            Question::ClosedFours => self.book_ask_closed_fours(),
            Question::Fouls => self.book_ask_fouls(),
            Question::DoubleThrees => self.book_ask_double_threes(),
            Question::DoubleFours => self.book_ask_double_fours(),
            Question::Overlines => self.book_ask_overlines(),
            Question::TrapDefences => self.book_ask_trap_defences(),
            Question::ThreatsOfFours => self.book_ask_threats_of_fours(),
            Question::ThreatsOfFourThree => self.book_ask_threats_of_four_three(),
            Question::ThreatsOfDoubleFour => self.book_ask_threats_of_double_four(),
            Question::DefencesToFours => self.book_ask_defences(),
            Question::CountersToFours => self.book_ask_counters(),
            Question::DoubleThreats => self.book_ask_double_threats(),
            Question::DoubleDefences => self.book_ask_double_defences(),
            Question::FourThreesInTwo => self.book_ask_four_threes(),
        }
    }

    pub fn problem_result(&self, result: ProblemResult) -> String {
        match result {
            ProblemResult::Tried => self.books_result_tried(),
            ProblemResult::SolvedWithHelp => self.books_result_helped(),
            ProblemResult::Solved => self.books_result_solved(),
        }
    }

    pub fn book_progress(&self, book: &BookSummary, progress: &BookProgress) -> String {
        let solved: usize = [ProblemResult::Solved, ProblemResult::SolvedWithHelp]
            .map(|result| progress.count(book.key, result))
            .iter()
            .sum();
        self.books_solved(args::BooksSolved { all: book.judged, solved })
    }
}
