use bondesjakk_engine::Score;
use serde::{Deserialize, Serialize};

/// Only a proof goes nearer to certainty than this.
pub const DOUBT: f32 = 0.01;

/// The one figure for a position, wherever it is shown. It is for one side.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Outlook {
    /// The expected result, between 0 for a loss and 1 for a win.
    Chance(f32),
    /// Proved: it wins with so many moves of its own; none if it has won.
    Wins(usize),
    /// Proved: the other side wins with so many moves.
    Loses(usize),
}

impl Outlook {
    pub fn chance(self) -> f32 {
        match self {
            Self::Chance(chance) => chance,
            Self::Wins(_) => 1.0,
            Self::Loses(_) => 0.0,
        }
    }

    /// The same as an estimate.
    pub fn unproved(self) -> Self {
        Self::Chance(self.chance().clamp(DOUBT, 1.0 - DOUBT))
    }

    /// The same for the other side.
    pub fn opposite(self) -> Self {
        match self {
            Self::Chance(chance) => Self::Chance(1.0 - chance),
            Self::Wins(moves) => Self::Loses(moves),
            Self::Loses(moves) => Self::Wins(moves),
        }
    }
}

/// For the side to move.
impl From<Score> for Outlook {
    fn from(score: Score) -> Self {
        let moves = score.plies_to_end().map(|plies| plies.div_ceil(2) as usize);
        match moves.filter(|_| score.is_proved()) {
            Some(moves) if score.chance() > 0.5 => Self::Wins(moves),
            Some(moves) => Self::Loses(moves),
            None => Self::Chance(score.chance().clamp(DOUBT, 1.0 - DOUBT)),
        }
    }
}
