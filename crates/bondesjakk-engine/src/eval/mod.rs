//! How good a position is, and which moves look best, without searching.

pub mod network;
pub mod patterns;

use std::sync::{Arc, LazyLock};

use network::{Accumulator, Network};
use patterns::PatternWeights;

use crate::Rules;
use crate::arena::Square;
use crate::board::Board;

/// Points of score to one unit of log-odds.
pub const SCALE: f32 = 200.0;

/// A move, and the log of how likely it is to be best, up to a constant.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    pub logit: f32,
}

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

/// Weight files are little-endian numbers, one after another.
pub fn read_floats(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes)
}
