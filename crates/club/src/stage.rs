use bondesjakk_core::Cell;

use crate::moves::Move;

/// What the opening asks of the player to act.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The next mark, which may be of either side.
    Place {
        /// Where it may go.
        zone: Zone,
        /// How many marks the player places before the other picks a side; 0 if no pick follows.
        before_choice: u8,
    },
    /// [`Move::Take`].
    ChooseSide {
        /// What may be done instead.
        or: Option<Move>,
    },
    /// [`Move::Declare`], from 1.
    Declare {
        /// The most that may be declared.
        most: u8,
    },
    /// [`Move::Offer`].
    Offer {
        /// This one included.
        left: u8,
    },
    /// [`Move::Keep`].
    Keep,
}

/// A part of the board, by king's moves from its centre.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    /// Every square.
    Anywhere,
    /// At most this far: 0 is the centre, and 1 the central 3×3.
    Within(u8),
    /// At least this far.
    AtLeast(u8),
}

impl Zone {
    /// Whether `cell` is in the zone round `centre`.
    pub fn contains(self, cell: Cell, centre: Cell) -> bool {
        let distance = cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y));
        match self {
            Self::Anywhere => true,
            Self::Within(most) => distance <= most.into(),
            Self::AtLeast(least) => distance >= least.into(),
        }
    }
}
