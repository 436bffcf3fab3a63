//! The commands and events of club play.

use bondesjakk_core::{Mark, NodeId};

use crate::event::Event;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClubCommand {
    /// Any step that the rules give a player, such as a declaration, a pass or an answer to a draw.
    Play(club::Move),
    /// Offers a draw for the person at the table, or accepts the one that is offered.
    Draw,
    /// Shows the position after this many steps of the [`FullGame`](crate::FullGame).
    GoToStep(usize),
    /// Shows a position in the record of the [`FullGame`](crate::FullGame).
    GoToNode(NodeId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClubEvent {
    /// A step that no [`Event`] stands for, by the player who now holds `side`.
    Moved { side: Mark, played: club::Move },
    /// A hint that no [`Choice`](crate::Choice) stands for.
    Hinted(club::Move),
}

impl ClubEvent {
    /// What a view needs to hear if it knows nothing of club play.
    pub fn nearest(self) -> Option<Event> {
        match self {
            Self::Moved { played: club::Move::Keep(cell), .. } => {
                Some(Event::Placed { mark: Mark::X, cell })
            }
            Self::Moved { .. } => Some(Event::Browsed),
            Self::Hinted(_) => None,
        }
    }
}
