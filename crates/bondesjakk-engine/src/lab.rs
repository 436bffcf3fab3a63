//! The insides that the trainer needs. Not a stable interface.
#![allow(missing_docs)]

pub use crate::arena::Square;
pub use crate::board::Board;
pub use crate::eval::{Candidate, Estimate, Evaluator, SCALE, Weights, network, patterns};
pub use crate::lines::{Half, Shape, Tables, threat};
use crate::mind::Mind;
pub use crate::search::moves::generate;
pub use crate::search::{Tuning, score};
use crate::{Engine, Options, Score, Situation, Stop};

pub fn engine(options: Options, weights: Weights, tuning: Tuning) -> Engine {
    Engine { options, on_trial: Some(Mind { weights, tuning }), memory: None }
}

pub fn board(situation: &Situation) -> Board {
    Board::new(situation, crate::arena::Arena::new(situation, &Stop::new()))
}

pub fn points(score: Score) -> i32 {
    score.0
}
