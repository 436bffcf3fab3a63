/// Whether anybody looks at a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attendance {
    AtTheBoard,
    /// The window shows another game, and only passes this one's moves and chat on.
    Elsewhere,
}
