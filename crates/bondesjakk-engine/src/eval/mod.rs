//! How good a position is, and which moves look best, without searching.

mod candidate;
mod combinations;
mod estimate;
mod floats;
mod level_network;
pub mod network;
pub mod patterns;

use std::sync::{Arc, LazyLock};

pub use candidate::Candidate;
pub use estimate::Estimate;
use patterns::PatternWeights;

use crate::Rules;
use crate::board::Board;

/// Points of score to one unit of log-odds.
pub const SCALE: f32 = 200.0;

#[derive(Clone)]
pub struct Weights {
    pub patterns: Arc<PatternWeights>,
    /// Serves only a winning length of five.
    pub network: Option<AnyNetwork>,
}

#[derive(Clone)]
pub enum AnyNetwork {
    Strongest(Arc<network::Network>),
    OfLevels(Arc<level_network::Network>),
}

/// Read on first use, so that a program keeps in memory only the rules that it plays.
macro_rules! built_in {
    ($file:literal, $module:ident, $kind:ident) => {{
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            let network =
                $module::Network::from_bytes(include_bytes!(concat!("../../weights/", $file)));
            Weights::with_built_in_patterns(
                network.map(|network| AnyNetwork::$kind(network.into())),
            )
        });
        WEIGHTS.clone()
    }};
}

impl Weights {
    /// The strongest for these rules. Caro takes those of the rule that it is nearest to.
    pub fn of(rules: Rules) -> Self {
        match (rules.fouls, rules.exact[0]) {
            (true, _) => built_in!("renju.bin", network, Strongest),
            (false, true) => built_in!("exact.bin", network, Strongest),
            (false, false) => built_in!("freestyle.bin", network, Strongest),
        }
    }

    /// What the levels play with. Ratings rest on their strength, so these must not change.
    pub fn of_levels() -> Self {
        built_in!("levels.bin", level_network, OfLevels)
    }

    pub fn with_network(self, network: Arc<network::Network>) -> Self {
        Self { network: Some(AnyNetwork::Strongest(network)), ..self }
    }

    fn with_built_in_patterns(network: Option<AnyNetwork>) -> Self {
        let patterns = PatternWeights::from_bytes(include_bytes!("../../weights/patterns.bin"));
        Self { patterns: Arc::new(patterns.unwrap_or_default()), network }
    }
}

pub enum Evaluator {
    Patterns(Arc<PatternWeights>),
    Network(Box<network::Accumulator>),
    LevelNetwork(Box<level_network::Accumulator>),
}

impl Evaluator {
    pub fn new(weights: &Weights, board: &Board) -> Self {
        match weights.network.clone().filter(|_| board.rules().length == 5) {
            Some(AnyNetwork::Strongest(network)) => {
                Self::Network(network::Accumulator::new(network, board).into())
            }
            Some(AnyNetwork::OfLevels(network)) => {
                Self::LevelNetwork(level_network::Accumulator::new(network, board).into())
            }
            None => Self::Patterns(weights.patterns.clone()),
        }
    }

    #[inline]
    pub fn estimate(&mut self, board: &Board) -> Estimate {
        let value = match self {
            Self::Network(accumulator) => return accumulator.estimate(board),
            Self::Patterns(weights) => weights.value(board),
            Self::LevelNetwork(accumulator) => accumulator.value(board),
        };
        Estimate { value, uncertainty: 0.0 }
    }

    /// Fills in the logits.
    #[inline]
    pub fn rate(&mut self, board: &Board, moves: &mut [Candidate]) {
        match self {
            Self::Patterns(weights) => weights.rate(board, moves),
            Self::Network(accumulator) => accumulator.rate(board, moves),
            Self::LevelNetwork(accumulator) => accumulator.rate(board, moves),
        }
    }
}
