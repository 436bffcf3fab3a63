/// A kind of thing that a user may want to do. [`Controller::permits`](crate::Controller::permits)
/// says whether it can be done now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// A move, a choice in the opening, or an edit.
    Move,
    EndTurn,
    Pass,
    OfferDraw,
    AnswerDraw,
    Resign,
    Undo,
    Redo,
    /// Going to any position in the record.
    Browse,
    Hint,
    /// Hurrying the computer, or going on after a pause.
    MoveNow,
    Pause,
    ChangePlayers,
    Rematch,
    Study,
    Review,
    /// Opening the position editor.
    Edit,
    /// Guessing the moves of the line that is shown.
    Guess,
    Save,
    /// Writing or copying in another program's format.
    Export,
}
