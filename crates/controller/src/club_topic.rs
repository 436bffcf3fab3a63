//! The commands and events of club play.

use bondesjakk_core::NodeId;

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
