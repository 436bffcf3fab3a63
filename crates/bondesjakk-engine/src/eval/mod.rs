//! How good a position is, and which moves look best, without searching.

mod candidate;
mod combinations;
mod estimate;
mod floats;
pub mod network;
pub mod patterns;

use std::sync::{Arc, LazyLock};

pub use candidate::Candidate;
pub use estimate::Estimate;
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
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::built_in(include_bytes!(concat!("../../weights/", $file))));
        WEIGHTS.clone()
    }};
}

impl Weights {
    /// Caro takes those of the rule that it is nearest to.
    pub fn of(rules: Rules) -> Self {
        match (rules.fouls, rules.exact[0]) {
            (true, _) => built_in!("renju.bin"),
            (false, true) => built_in!("exact.bin"),
            (false, false) => built_in!("freestyle.bin"),
        }
    }

    pub fn with_network(self, network: Arc<Network>) -> Self {
        Self { network: Some(network), ..self }
    }

    fn built_in(network: &[u8]) -> Self {
        let patterns = PatternWeights::from_bytes(include_bytes!("../../weights/patterns.bin"));
        Self {
            patterns: Arc::new(patterns.unwrap_or_default()),
            network: Network::from_bytes(network).map(Arc::new),
        }
    }
}

pub enum Evaluator {
    Patterns(Arc<PatternWeights>),
    Network(Box<Accumulator>),
}

impl Evaluator {
    pub fn new(weights: &Weights, board: &Board) -> Self {
        match weights.network.clone().filter(|_| board.rules().has_network()) {
            Some(network) => Self::Network(Accumulator::new(network, board).into()),
            None => Self::Patterns(weights.patterns.clone()),
        }
    }

    #[inline]
    pub fn estimate(&mut self, board: &Board) -> Estimate {
        match self {
            Self::Patterns(weights) => Estimate { value: weights.value(board), uncertainty: 0.0 },
            Self::Network(accumulator) => accumulator.estimate(board),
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
