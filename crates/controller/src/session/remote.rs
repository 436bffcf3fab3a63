//! What it means to the session that some of the players are at other computers.

use crate::halt::Halt;
use crate::intent::Intent;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remote {
    /// By the seats that players keep: whether this window acts for it.
    pub own_seats: Vec<bool>,
    /// A guest's moves wait for the host, and only the host says when time is up.
    pub is_host: bool,
    pub halt: Option<Halt>,
}

impl Remote {
    pub fn is_own(&self, seat: usize) -> bool {
        self.own_seats.get(seat) == Some(&true)
    }

    /// Whether there is such a thing before the game has ended.
    pub fn has(intent: Intent) -> bool {
        use Intent::*;
        matches!(
            intent,
            Move | Roll
                | EndTurn
                | Pass
                | OfferDraw
                | AnswerDraw
                | Resign
                | Undo
                | MoveNow
                | Pause
                | Save
                | Export
        )
    }
}
