//! Books of problems: those in the store, the one that is open, and the solutions of a problem.

mod attempt;
mod book_list;
mod command;
mod file;
mod lines;
mod solution_search;

pub use attempt::{BookAttempt, next_unsolved, problem_game};
pub use book_list::Books;
pub use command::BookCommand;
pub use file::{BOOK_EXTENSIONS, BookFailure, has_book_name, read_book};
pub(crate) use lines::winning_line;
pub use solution_search::{SolutionKind, SolutionSearch};
