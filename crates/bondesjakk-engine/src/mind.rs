//! The weights and the constants that a search goes by.

use crate::Rules;
use crate::eval::Weights;
use crate::search::Tuning;

#[derive(Clone)]
pub struct Mind {
    pub weights: Weights,
    pub tuning: Tuning,
}

impl Mind {
    pub fn built_in(rules: Rules) -> Self {
        Self { weights: Weights::of(rules), tuning: Tuning::default() }
    }
}
