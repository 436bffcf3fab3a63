use table::{Act, GameKind};

/// A kind of thing that a user may want to do. [`Controller::permits`](crate::Controller::permits)
/// says whether it can be done now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// A move, a choice in the opening, or an edit.
    Move,
    Roll,
    EndTurn,
    /// Racing on for second place.
    PlayOn,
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
    /// Bringing back the line that was deleted last.
    RestoreLine,
    /// Opening the position editor.
    Edit,
    /// Guessing the moves of the line that is shown.
    Guess,
    Save,
    /// Writing or copying in another program's format.
    Export,
}

impl Intent {
    /// Whether a kind of game has such a thing at all.
    pub fn exists_in(self, kind: GameKind) -> bool {
        use Intent::*;
        match self {
            Resign | Pass | OfferDraw | AnswerDraw | Study | Review | RestoreLine | Edit
            | Guess | Export => kind == GameKind::Five,
            Roll | EndTurn | PlayOn => kind == GameKind::Swamp,
            Move | Undo | Redo | Browse | Hint | MoveNow | Pause | ChangePlayers | Rematch
            | Save => true,
        }
    }

    /// What each of the moves amounts to.
    pub(crate) fn of(act: &Act) -> Vec<Self> {
        let of_step = |played: &club::Move| match played {
            club::Move::Pass => Self::Pass,
            club::Move::OfferDraw(_) => Self::OfferDraw,
            club::Move::Draw | club::Move::DeclineDraw => Self::AnswerDraw,
            club::Move::Resign(_) | club::Move::Timeout(_) => Self::Resign,
            _ => Self::Move,
        };
        match act {
            Act::Five(moves) => moves.iter().map(of_step).collect(),
            Act::Swamp(moves) => vec![Self::Move; moves.len()],
        }
    }
}
