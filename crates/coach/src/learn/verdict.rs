//! What is said of a pupil's move.

use bondesjakk_core::{Cell, ThreatKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    /// So far so good, and the opponent replies here.
    GoOn(Cell),
    Wrong(Mistake),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// The opponent makes five here.
    AllowsFive(Cell),
    /// The opponent wins by force, and begins here.
    AllowsWin(Cell),
    /// The pupil's threat is stopped here.
    Stopped(Cell),
    /// The move makes neither a four nor an open three.
    NoThreat,
    /// There was a move that won at once.
    MissedFive,
    /// It wins, but not in time.
    Slow,
    NotMade(ThreatKind),
}

impl Mistake {
    /// The opponent's reply that shows it up.
    pub fn reply(self) -> Option<Cell> {
        match self {
            Self::AllowsFive(cell) | Self::AllowsWin(cell) | Self::Stopped(cell) => Some(cell),
            _ => None,
        }
    }
}

/// A verdict, or the admission that there is none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Judgement {
    Certain(Verdict),
    /// The move was neither proved nor refuted in the time, which happens only in a book. The
    /// opponent replies here, so that the pupil can try to show the win.
    CannotTell(Cell),
}

impl Judgement {
    /// What happens next on the board: a move that may win is played on.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Certain(verdict) => verdict,
            Self::CannotTell(reply) => Verdict::GoOn(reply),
        }
    }
}
