/// What the evaluation makes of a position.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Estimate {
    /// The log-odds that the side to move wins.
    pub value: f32,
    /// The logarithm of how far a search is expected to end from the value. Zero is usual.
    pub uncertainty: f32,
}

impl Estimate {
    /// No value is surer than this. The network's output below it means nothing.
    pub const LEAST_UNCERTAINTY: f32 = -2.0;

    #[inline(always)]
    pub fn from_outputs(value: f32, uncertainty: f32) -> Self {
        Self { value, uncertainty: uncertainty.max(Self::LEAST_UNCERTAINTY) }
    }
}
