//! The commands of studying that [`Study`](crate::Study) has no room for.

use bondesjakk_core::{Cell, Rule};

use crate::table::Details;

/// A longer text is cut.
pub const MAX_LABEL_CHARS: usize = 12;
/// What a view should let the user type.
pub const MAX_DETAIL_CHARS: usize = 500;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StudyCommand {
    /// Starts or stops looking for a forced win for the side to move.
    Solve(bool),
    /// Keeps a first move out of the analysis of this position.
    LeaveOut(Cell),
    LetIn(Cell),
    /// Puts a text on a square in this position. An empty one takes the square's label off.
    Label(Cell, String),
    /// Replaces the details, and the names in order of play.
    Describe {
        names: [String; 2],
        details: Details,
    },
    /// Puts the game under another rule, if its moves allow that.
    SetRule(Rule),
    /// Turns or mirrors every move and label.
    Turn(club::Turn),
}
