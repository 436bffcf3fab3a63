use bondesjakk_core::{Cell, Mark};

/// What a page points out on the five-in-a-row board.
#[derive(Default)]
pub struct Overlay {
    /// Numbered ghost marks, with who plays the first.
    pub line: Option<(Mark, Vec<Cell>)>,
    /// A recommended move.
    pub ring: Option<Cell>,
    pub tags: Vec<(Cell, String)>,
}
