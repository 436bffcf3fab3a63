//! What comes of moves that are made.

use bondesjakk_core::{Cell, Mark, NearMiss};

use crate::act::Act;

/// Moves that [`Table::rehearse`](crate::Table::rehearse) has found legal.
#[derive(Debug, Clone, PartialEq)]
pub struct Played {
    pub act: Act,
    /// Whether they take the place of a main line that goes on from before them.
    pub promotes: bool,
    /// Whether the game is over after them.
    pub ends_game: bool,
    /// Whether the record has grown, and was not just walked along.
    pub is_new: bool,
    /// A seat for each time that it handed the turn on.
    pub handed_on: Vec<usize>,
    pub summary: MoveSummary,
}

/// What a view shows and says of moves. In five-in-a-row it is the last of them.
#[derive(Debug, Clone, PartialEq)]
pub enum MoveSummary {
    Placed {
        mark: Mark,
        cell: Cell,
        /// A row that is long enough, but does not win.
        near_miss: Option<NearMiss>,
    },
    /// A step that is not a plain mark, such as a swap, an offer or a pass.
    Stepped {
        seat: usize,
        played: club::Move,
    },
    Raced(Vec<Stride>),
}

/// A move in Swamp, with what the position after it no longer shows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stride {
    pub seat: usize,
    pub played: swamp_game::Move,
    /// What it did, if it is a step.
    pub hop: Option<swamp_game::Hop>,
    pub first_of_turn: bool,
}
