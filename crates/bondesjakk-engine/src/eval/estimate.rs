/// What the evaluation makes of a position.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Estimate {
    /// The log-odds that the side to move wins.
    pub value: f32,
    /// The logarithm of how far a search is expected to end from the value. Zero is usual.
    pub uncertainty: f32,
}
