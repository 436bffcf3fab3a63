//! What it means to the session that some of the players are at other computers.

use protocol::Features;

use crate::halt::Halt;
use crate::intent::Intent;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remote {
    /// By the seats that players keep: whether this window acts for it.
    pub own_seats: Vec<bool>,
    /// A guest's moves wait for the host, and only the host says when time is up.
    pub is_host: bool,
    pub halt: Option<Halt>,
    /// What the programs of everybody at the table can do.
    pub all_can: Features,
    /// Whether we are the host, or the host hears us.
    pub reaches_host: bool,
    /// Whether everybody would see a proposal.
    pub can_ask: bool,
    /// Whether there are moves that the host cannot have got, so that undo needs nobody's yes.
    pub can_take_back_unsent: bool,
}

impl Remote {
    /// For a table that is not open.
    pub fn closed(seats: usize) -> Self {
        Self {
            own_seats: vec![false; seats],
            is_host: false,
            halt: Some(Halt::Absence),
            all_can: Features::default(),
            reaches_host: false,
            can_ask: false,
            can_take_back_unsent: false,
        }
    }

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
