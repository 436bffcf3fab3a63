//! The network's forward and backward pass in floating point.

mod vectors;

use bondesjakk_engine::lab::network::{FEATURES, HIDDEN, Head, POOLING, dot};
use bondesjakk_engine::lab::{Board, Square};
use multiversion::multiversion;
use rand::RngExt;
use vectors::{Vector, Vectors, add, add_scaled};

use crate::adam::Parameters;
use crate::examples::{self, Example, Losses, Model, Options, choice_loss, value_loss};
use crate::{Outcome, games};

/// The weight of the choice of move in the loss, against 1 for the value.
const CHOICE_WEIGHT: f32 = 0.25;

struct Fit {
    vectors: Vectors,
    head: Head,
    head_gradient: Head,
    head_parameters: Parameters,
    /// Scratch, for each square of an example.
    features: Vec<Vector>,
    logits: Vec<f32>,
}

pub fn run(options: &Options) -> Outcome {
    let mut rng = games::generator(!options.seed, 0);
    let mut head = Head::ZERO;
    head.numbers().for_each(|weight| *weight = rng.random_range(-0.15..0.15));
    let head_parameters = Parameters::new(head.numbers().map(|weight| *weight).collect());
    let mut fit = Fit {
        vectors: Vectors::new(&mut rng),
        head,
        head_gradient: Head::ZERO,
        head_parameters,
        features: Vec::new(),
        logits: Vec::new(),
    };
    examples::fit(&mut fit, options)?;
    let mut bytes = fit.vectors.to_bytes();
    bytes.extend(fit.head.numbers().flat_map(|weight| weight.to_le_bytes()));
    Ok(std::fs::write(&options.output, bytes)?)
}

impl Model for Fit {
    type Square = [u16; 4];

    fn describe(&self, board: &Board, squares: &[Square]) -> Box<[[u16; 4]]> {
        // Under freestyle the board's patterns are the network's.
        let seen = squares.iter().map(|&square| {
            board
                .patterns(square)
                .map(|pattern| self.vectors.seen_by(board.to_move(), pattern as usize))
        });
        seen.filter(|patterns| patterns.iter().any(|&pattern| self.vectors.has_mark(pattern)))
            .collect()
    }

    fn study(&mut self, example: &Example<[u16; 4]>, learn: bool) -> Losses {
        study(self, example, learn)
    }

    fn step(&mut self, pace: f32) {
        self.vectors.step(pace);
        let parameters = &mut self.head_parameters;
        parameters
            .gradients
            .iter_mut()
            .zip(self.head_gradient.numbers())
            .for_each(|(to, from)| *to = std::mem::take(from));
        parameters.step(0.005 * pace, 0.01);
        self.head.numbers().zip(&parameters.values).for_each(|(to, from)| *to = *from);
    }
}

#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
fn study(fit: &mut Fit, example: &Example<[u16; 4]>, learn: bool) -> Losses {
    let Fit { vectors, head, head_gradient: slopes, features, logits, .. } = fit;
    features.resize(features.len().max(example.squares.len()), Vector([0.0; FEATURES]));
    let mut pooled = [0.0; FEATURES];
    for (patterns, features) in example.squares.iter().zip(features.iter_mut()) {
        let [a, b, c, d] = [0, 1, 2, 3].map(|line| &vectors.values[usize::from(patterns[line])].0);
        for at in 0..FEATURES {
            let sum = (a[at] + b[at]) + (c[at] + d[at]);
            features.0[at] = if sum > 0.0 { sum } else { 0.0 };
            pooled[at] += POOLING * features.0[at];
        }
    }
    let hidden = head.hidden(&pooled);
    let policy = head.policy(&hidden);
    let (value_loss, value_slope) = value_loss(head.value(&pooled, &hidden), example.target);
    logits.clear();
    for features in &features[..example.choices.min(example.squares.len())] {
        logits.push(dot(&policy, &features.0));
    }
    let losses = [value_loss, choice_loss(logits)];
    if !learn {
        return losses;
    }

    let mut policy_slope = [0.0; FEATURES];
    for (slope, features) in logits.iter_mut().zip(features.iter()) {
        *slope *= CHOICE_WEIGHT;
        add_scaled(&mut policy_slope, &features.0, *slope);
    }
    slopes.value_bias += value_slope;
    add(&mut slopes.policy_bias, &policy_slope);
    add_scaled(&mut slopes.direct_value, &pooled, value_slope);
    add_scaled(&mut slopes.hidden_value, &hidden, value_slope);
    let mut hidden_slope = [0.0; HIDDEN];
    for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
        add_scaled(&mut slopes.to_policy[unit], &policy_slope, hidden[unit]);
        hidden_slope[unit] =
            value_slope * head.hidden_value[unit] + dot(&head.to_policy[unit], &policy_slope);
    }
    add(&mut slopes.hidden_bias, &hidden_slope);
    let mut pooled_slope = [0.0; FEATURES];
    for at in 0..FEATURES {
        add_scaled(&mut slopes.to_hidden[at], &hidden_slope, pooled[at]);
        pooled_slope[at] = POOLING
            * (value_slope * head.direct_value[at] + dot(&head.to_hidden[at], &hidden_slope));
    }

    logits.resize(example.squares.len(), 0.0);
    for ((patterns, features), logit_slope) in
        example.squares.iter().zip(features.iter()).zip(logits.iter())
    {
        let mut slope = [0.0; FEATURES];
        for at in 0..FEATURES {
            let full = pooled_slope[at] + logit_slope * policy[at];
            slope[at] = if features.0[at] > 0.0 { full } else { 0.0 };
        }
        for &pattern in patterns {
            add(&mut vectors.gradients[usize::from(pattern)].0, &slope);
        }
    }
    losses
}
