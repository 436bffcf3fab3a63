//! The commands of studying that [`Study`](crate::Study) has no room for.

use bondesjakk_core::Cell;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum StudyCommand {
    /// Starts or stops looking for a forced win for the side to move.
    Solve(bool),
    /// Keeps a first move out of the analysis of this position.
    LeaveOut(Cell),
    LetIn(Cell),
}
