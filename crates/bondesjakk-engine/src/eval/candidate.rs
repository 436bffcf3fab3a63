use crate::arena::Square;

/// A move, and the log of how likely it is to be best, up to a constant.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    pub logit: f32,
}
