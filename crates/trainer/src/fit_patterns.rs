use bondesjakk_engine::lab::patterns::PatternWeights;
use bondesjakk_engine::lab::{Board, Square, threat};

use crate::adam::Parameters;
use crate::examples::Example;
use crate::fitting::{self, Model, Options};
use crate::losses::{Losses, choice_loss, value_loss};
use crate::outcome::Outcome;

struct Fit {
    value: Parameters,
    policy: Parameters,
    tempo: Parameters,
}

pub fn run(options: &Options) -> Outcome {
    let start = PatternWeights::default();
    let mut fit = Fit {
        value: Parameters::new(start.value),
        policy: Parameters::new(start.policy),
        tempo: Parameters::new(vec![start.tempo]),
    };
    fitting::fit(&mut fit, options)?;
    let weights = PatternWeights {
        value: fit.value.values,
        policy: fit.policy.values,
        tempo: fit.tempo.values[0],
    };
    Ok(std::fs::write(&options.output, weights.to_bytes())?)
}

impl Model for Fit {
    type Square = [u16; 2];
    const MAX_SIDE: usize = usize::MAX;

    fn describe(&self, board: &Board, squares: &[Square]) -> Box<[[u16; 2]]> {
        let joins = |square: &&Square| {
            bondesjakk_core::Mark::ALL
                .iter()
                .any(|&mark| board.flags(**square, mark) & threat::JOINS != 0)
        };
        squares
            .iter()
            .filter(joins)
            .map(|&square| PatternWeights::features(board, square).map(|feature| feature as u16))
            .collect()
    }

    fn study(&mut self, example: &Example<[u16; 2]>, learn: bool) -> Losses {
        let sum = |weights: &Parameters, features: &[u16; 2]| {
            features.iter().map(|&feature| weights.values[usize::from(feature)]).sum::<f32>()
        };
        let logit = self.tempo.values[0]
            + example.squares.iter().map(|square| sum(&self.value, square)).sum::<f32>();
        let (value_loss, slope) = value_loss(logit, example.target);
        let mut logits: Vec<_> = example
            .squares
            .iter()
            .take(example.choices)
            .map(|square| sum(&self.policy, square))
            .collect();
        let choice_loss = choice_loss(&mut logits, &example.shares);
        if learn {
            self.tempo.gradients[0] += slope;
            for &feature in example.squares.as_flattened() {
                self.value.gradients[usize::from(feature)] += slope;
            }
            for (square, slope) in example.squares.iter().zip(logits) {
                square
                    .iter()
                    .for_each(|&feature| self.policy.gradients[usize::from(feature)] += slope);
            }
        }
        [value_loss, choice_loss]
    }

    fn step(&mut self, pace: f32) {
        self.value.step(0.005 * pace, 0.0);
        self.policy.step(0.05 * pace, 0.0);
        self.tempo.step(0.01 * pace, 0.0);
    }
}
