//! Diagrams, replays and worksheets: what they take from a table, and their way to a file.

mod command;
mod printout;
mod selection;
mod sheet_problem;

pub use command::PaperCommand;
pub use printout::{Printout, drawn_line, names_by_side};
pub use selection::{MAX_SHEET_PROBLEMS, SheetSelection};
pub use sheet_problem::{SheetAnswer, SheetProblem};
