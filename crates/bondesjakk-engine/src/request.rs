use bondesjakk_core::Cell;

/// What [`Engine::analyse`](crate::Engine::analyse) is asked about a position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AnalysisRequest {
    /// How many of the best moves to find.
    pub variations: usize,
    /// First moves to leave out.
    pub without: Vec<Cell>,
    /// Whether to judge as the levels do. That is weaker, but stays the same in later versions.
    pub as_levels: bool,
}

impl AnalysisRequest {
    /// The best few moves, at full strength.
    pub fn best(variations: usize) -> Self {
        Self { variations, without: Vec::new(), as_levels: false }
    }
}
