//! The network's forward and backward pass in floating point.

mod vectors;

use std::path::PathBuf;

use bondesjakk_engine::lab::network::{FEATURES, HIDDEN, Head, POOLING, ROWS, Side, VIEW, dot};
use bondesjakk_engine::lab::{Board, Square};
use multiversion::multiversion;
use rand::{RngExt, rngs::ChaCha8Rng};
use vectors::{Vector, Vectors, add, add_scaled};

use crate::adam::Parameters;
use crate::examples::{self, Example, Losses, Model, choice_loss, value_loss};
use crate::games;
use crate::outcome::Outcome;
use crate::variant::Variant;

/// The weight of the choice of move in the loss, against 1 for the value.
const CHOICE_WEIGHT: f32 = 0.25;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    examples: examples::Options,
    /// Weights to improve on, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// Scales every learning rate
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
}

struct Fit {
    vectors: Vectors,
    /// X's and O's, or one for both.
    heads: Vec<FittedHead>,
    rate: f32,
    /// Scratch, for each square of an example.
    features: Vec<Vector>,
    logits: Vec<f32>,
}

struct FittedHead {
    head: Head,
    gradient: Head,
    parameters: Parameters,
}

impl FittedHead {
    fn new(mut head: Head) -> Self {
        let parameters = Parameters::new(head.numbers().map(|weight| *weight).collect());
        Self { head, gradient: Head::ZERO, parameters }
    }

    fn step(&mut self, pace: f32) {
        for (to, from) in self.parameters.gradients.iter_mut().zip(self.gradient.numbers()) {
            *to = std::mem::take(from);
        }
        self.parameters.step(0.005 * pace, 0.01);
        self.head.numbers().zip(&self.parameters.values).for_each(|(to, from)| *to = *from);
    }
}

pub fn run(options: &Options) -> Outcome {
    let mut rng = games::generator(!options.examples.seed, 0);
    let (start, scatter) = match &options.from {
        Some(path) => (Side::read_all(&std::fs::read(path)?).ok_or("not a network")?, 0.0),
        None => (vec![blank(&mut rng)], 1.0),
    };
    let count = if options.examples.rule == Variant::Renju { 2 } else { 1 };
    let start: Vec<_> = start.into_iter().cycle().take(count).collect();
    let mut fit = Fit {
        vectors: Vectors::new(&start, || scatter * rng.random_range(-0.08..0.1)),
        heads: start.into_iter().map(|side| FittedHead::new(side.head)).collect(),
        rate: options.rate,
        features: Vec::new(),
        logits: Vec::new(),
    };
    examples::fit(&mut fit, &options.examples)?;
    let sides = fit.heads.into_iter().enumerate().flat_map(|(side, fitted)| {
        Side { rows: fit.vectors.rounded(side), head: fitted.head }.into_bytes()
    });
    Ok(std::fs::write(&options.examples.output, sides.collect::<Vec<_>>())?)
}

fn blank(rng: &mut ChaCha8Rng) -> Side {
    let mut head = Head::ZERO;
    head.numbers().for_each(|weight| *weight = rng.random_range(-0.15..0.15));
    Side { rows: vec![[-1; VIEW]; ROWS], head }
}

impl Model for Fit {
    type Square = [u16; 4];

    fn describe(&self, board: &Board, squares: &[Square]) -> Box<[[u16; 4]]> {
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
        self.vectors.step(self.rate * pace);
        self.heads.iter_mut().for_each(|head| head.step(self.rate * pace));
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2", "aarch64+neon"))]
fn study(fit: &mut Fit, example: &Example<[u16; 4]>, learn: bool) -> Losses {
    let Fit { vectors, heads, features, logits, .. } = fit;
    let side = example.mover.index() % heads.len();
    let FittedHead { head, gradient: slopes, .. } = &mut heads[side];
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
