//! The weights and the constants that a search goes by.

use crate::Rules;
use crate::eval::Weights;
use crate::search::Tuning;

#[derive(Clone)]
pub struct Mind {
    pub weights: Weights,
    pub tuning: Tuning,
}

/// Which of the built-in minds to think with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skill {
    Strongest,
    /// Fixed, so that a rating earned against a level keeps its meaning.
    OfLevels,
}

impl Skill {
    pub fn mind(self, rules: Rules) -> Mind {
        match self {
            Self::Strongest => Mind { weights: Weights::of(rules), tuning: Tuning::default() },
            Self::OfLevels => Mind { weights: Weights::of_levels(), tuning: Tuning::OF_LEVELS },
        }
    }
}
