//! How good a position is, and which moves look best, without searching.

mod candidate;
mod floats;
pub mod network;
pub mod patterns;

use std::sync::{Arc, LazyLock};

pub use candidate::Candidate;
use network::{Accumulator, Network};
use patterns::PatternWeights;

use crate::Rules;
use crate::board::Board;

/// Points of score to one unit of log-odds.
pub const SCALE: f32 = 200.0;

#[derive(Clone)]
pub struct Weights {
    pub patterns: Arc<PatternWeights>,
    /// Serves only a winning length of five.
    pub network: Option<Arc<Network>>,
}

/// Read on first use, so that a program keeps in memory only the rules that it plays.
macro_rules! built_in {
    ($file:literal) => {{
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            Weights::with_network(include_bytes!(concat!("../../weights/", $file)))
        });
        WEIGHTS.clone()
    }};
}

impl Weights {
    /// The strongest for these rules. Only renju treats the sides differently.
    pub fn of(rules: Rules) -> Self {
        if rules.fouls { built_in!("renju.bin") } else { built_in!("freestyle.bin") }
    }

    /// What the levels play with. Ratings rest on their strength, so these must not change.
    pub fn of_levels() -> Self {
        built_in!("levels.bin")
    }

    fn with_network(bytes: &[u8]) -> Self {
        let patterns = PatternWeights::from_bytes(include_bytes!("../../weights/patterns.bin"));
        Self {
            patterns: Arc::new(patterns.unwrap_or_default()),
            network: Network::from_bytes(bytes).map(Arc::new),
        }
    }
}

pub enum Evaluator {
    Patterns(Arc<PatternWeights>),
    Network(Box<Accumulator>),
}

impl Evaluator {
    pub fn new(weights: &Weights, board: &Board) -> Self {
        match &weights.network {
            Some(network) if board.rules().length == 5 => {
                Self::Network(Accumulator::new(network.clone(), board).into())
            }
            _ => Self::Patterns(weights.patterns.clone()),
        }
    }

    /// The log-odds that the side to move wins.
    #[inline]
    pub fn value(&mut self, board: &Board) -> f32 {
        match self {
            Self::Patterns(weights) => weights.value(board),
            Self::Network(accumulator) => accumulator.value(board),
        }
    }

    /// Fills in the logits.
    #[inline]
    pub fn rate(&mut self, board: &Board, moves: &mut [Candidate]) {
        match self {
            Self::Patterns(weights) => weights.rate(board, moves),
            Self::Network(accumulator) => accumulator.rate(board, moves),
        }
    }
}
