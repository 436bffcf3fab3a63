//! The pro and swap openings, for views that know no others. The rules are in the `club` crate.

use bondesjakk_core::{Mark, Setup};
use club::Zone;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Free,
    Pro,
    LongPro,
    Swap,
    Swap2,
}

/// What has been chosen in a swap opening.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Choices {
    /// Whether the second player chose to place two more marks.
    pub extended: bool,
    /// Once sides are picked: whether the players changed seats.
    pub swapped: Option<bool>,
}

/// What the opening asks for in a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Centre,
    /// A mark at least this many squares from the centre.
    Distant(i32),
    /// This seat places marks for both sides, and has this many left.
    Placing {
        seat: usize,
        left: usize,
    },
    Deciding {
        seat: usize,
        may_extend: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Take(Mark),
    PlaceTwo,
}

impl Opening {
    pub const ALL: [Self; 5] = [Self::Free, Self::Pro, Self::LongPro, Self::Swap, Self::Swap2];

    pub fn fits(self, setup: Setup) -> bool {
        club::Opening::from(self).fits(setup)
    }

    /// Free for those that have no variant here.
    pub(crate) fn nearest(opening: club::Opening) -> Self {
        Self::ALL.into_iter().find(|&known| opening == known.into()).unwrap_or_default()
    }
}

impl From<Opening> for club::Opening {
    fn from(opening: Opening) -> Self {
        match opening {
            Opening::Free => Self::Free,
            Opening::Pro => Self::Pro,
            Opening::LongPro => Self::LongPro,
            Opening::Swap => Self::Swap,
            Opening::Swap2 => Self::Swap2,
        }
    }
}

impl Stage {
    /// `side` is that of the player to act.
    pub(crate) fn nearest(stage: club::Stage, side: Mark) -> Option<Self> {
        let seat = side.index();
        match stage {
            club::Stage::Place { zone: Zone::Within(0), .. } => Some(Self::Centre),
            club::Stage::Place { zone: Zone::AtLeast(distance), .. } => {
                Some(Self::Distant(distance.into()))
            }
            club::Stage::Place { zone: Zone::Anywhere, before_choice: left @ 1.. } => {
                Some(Self::Placing { seat, left: left.into() })
            }
            club::Stage::ChooseSide { or } => {
                Some(Self::Deciding { seat, may_extend: or == Some(club::Move::PlaceTwo) })
            }
            _ => None,
        }
    }
}

impl Decision {
    pub(crate) fn of(played: club::Move) -> Option<Self> {
        match played {
            club::Move::Take(mark) => Some(Self::Take(mark)),
            club::Move::PlaceTwo => Some(Self::PlaceTwo),
            _ => None,
        }
    }
}

impl From<Decision> for club::Move {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Take(mark) => Self::Take(mark),
            Decision::PlaceTwo => Self::PlaceTwo,
        }
    }
}
