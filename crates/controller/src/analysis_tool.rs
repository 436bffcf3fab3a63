/// What the engine is asked about each position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnalysisTool {
    /// The best moves, or what the opening rule asks for in their place.
    Lines,
    Map,
    Balance,
}
