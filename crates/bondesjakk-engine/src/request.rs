use bondesjakk_core::Cell;

/// What [`Engine::analyse`](crate::Engine::analyse) is asked about a position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AnalysisRequest {
    /// How many of the best moves to find.
    pub variations: usize,
    /// First moves to leave out.
    pub without: Vec<Cell>,
    /// If there are any, these first moves are searched and no others, however poor they look.
    pub among: Vec<Cell>,
}

impl AnalysisRequest {
    /// The best few moves, at full strength.
    pub fn best(variations: usize) -> Self {
        Self { variations, without: Vec::new(), among: Vec::new() }
    }

    /// Whether a line may begin with `cell`.
    pub fn allows(&self, cell: Cell) -> bool {
        !self.without.contains(&cell) && (self.among.is_empty() || self.among.contains(&cell))
    }
}
