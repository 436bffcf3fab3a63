use bondesjakk_core::{Cell, Mark, Threat};

/// What a page points out on the five-in-a-row board.
#[derive(Default)]
pub struct Overlay {
    /// Numbered ghost marks, with who plays the first.
    pub line: Option<(Mark, Vec<Cell>)>,
    /// A recommended move.
    pub star: Option<Cell>,
    /// The marks that a lesson is about.
    pub shape: Vec<Cell>,
    /// A row that was left open.
    pub threat: Option<Threat>,
    pub tags: Vec<(Cell, String)>,
}
