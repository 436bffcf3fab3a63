/// Something that the user waits for, and that may take seconds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LongTask {
    pub kind: LongTaskKind,
    /// From 0 to 1. None if it cannot be told, and then it cannot be cancelled either.
    pub part: Option<f32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LongTaskKind {
    Opening,
    Merging,
    /// Turning a large tree, giving it another rule, or bringing back a large line.
    Changing,
}
