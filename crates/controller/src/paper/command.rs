use bondesjakk_formats::DiagramStyle;

use super::printout::Printout;
use super::sheet_problem::SheetProblem;

/// Problems are counted from 0, in the order of the [`SheetSelection`](super::SheetSelection).
#[derive(Debug, Clone)]
pub enum PaperCommand {
    /// Asks for a file, and writes it.
    Save(Box<Printout>),
    /// Puts problems last on the worksheet, as many as it has room for. One that is there stays as it is.
    Add(Vec<SheetProblem>),
    Remove(usize),
    Swap(usize, usize),
    Clear,
    /// Brings back what was removed or cleared last.
    Restore,
    Caption(usize, String),
    Title(String),
    Style(DiagramStyle),
}
