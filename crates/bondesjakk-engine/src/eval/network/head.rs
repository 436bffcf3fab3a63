//! The third stage: from the whole board to its value, and to the weights that rate moves.

use bondesjakk_core::Mark;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::prospects::PROSPECT_UNIT;
use super::vector::{Vector, x_view_first};
use super::weights::{FEATURE_UNIT, LANES, LEAK, Layers, VIEW};
use crate::eval::estimate::Estimate;

/// The whole number that stands for 1.0 in the head's inputs and hidden units.
pub const HEAD_UNIT: f32 = 256.0;
const WEIGHT_SHIFT: u32 = 11;
const WEIGHT_UNIT: f32 = (1 << WEIGHT_SHIFT) as f32;
const LEAK_SHIFT: u32 = ((1.0 / LEAK) as u32).ilog2();
/// Prospects are coarser than features, so their weights keep so many more bits.
const PROSPECT_SHIFT: u32 = ((FEATURE_UNIT / PROSPECT_UNIT) as u32).ilog2();
/// The whole number that stands for 1.0 in a move's rating.
pub const RATING_UNIT: f32 = HEAD_UNIT * FEATURE_UNIT;

type Floats = [f32; LANES];

/// A full layer with `OUT` vectors of outputs.
struct Matrix<const OUT: usize> {
    /// For each pair of inputs, and each half of an output vector: the pair's two weights in turn.
    weights: Vec<[[Vector; 2]; OUT]>,
    bias: [[[i32; VIEW]; 2]; OUT],
}

impl<const OUT: usize> Matrix<OUT> {
    fn new(by_input: &[[Floats; OUT]], bias: [Floats; OUT]) -> Self {
        let interleaved = |pair: &[[Floats; OUT]; 2]| {
            std::array::from_fn(|output| {
                [0, VIEW].map(|first| {
                    let weight = |lane: usize| pair[lane % 2][output][first + lane / 2];
                    Vector(std::array::from_fn(|lane| (weight(lane) * WEIGHT_UNIT).round() as i16))
                })
            })
        };
        // Half a unit more, so that the shift after the sum rounds to the nearest.
        let whole = |bias: f32| ((bias * HEAD_UNIT + 0.5) * WEIGHT_UNIT) as i32;
        let halves = |bias: Floats| {
            [0, VIEW].map(|first| std::array::from_fn(|lane| whole(bias[first + lane])))
        };
        let weights = by_input.as_chunks().0.iter().map(interleaved).collect();
        Self { weights, bias: bias.map(halves) }
    }

    #[inline(always)]
    fn sums<S: Simd>(&self, simd: S, inputs: &[Vector]) -> [[i32x16<S>; 2]; OUT] {
        let mut sums = [[i32x16::splat(simd, 0); 2]; OUT];
        for (sum, bias) in sums.as_flattened_mut().iter_mut().zip(self.bias.as_flattened()) {
            *sum = i32x16::load_array_ref(simd, bias);
        }
        for (input, weights) in inputs.iter().zip(self.weights.as_chunks::<VIEW>().0) {
            for (&pair, weights) in input.0.as_chunks::<2>().0.iter().zip(weights) {
                let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(pair)).bitcast();
                for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened())
                {
                    *sum += pair.pairwise_dot_product(weights.load(simd));
                }
            }
        }
        sums
    }
}

#[inline(always)]
fn narrowed<S: Simd>([low, high]: [i32x16<S>; 2], shift: u32) -> i16x32<S> {
    (low >> shift).saturating_narrow(high >> shift)
}

#[inline(always)]
fn activated<S: Simd>(sums: [i32x16<S>; 2]) -> i16x32<S> {
    let units = narrowed(sums, WEIGHT_SHIFT);
    units.max(units >> LEAK_SHIFT)
}

/// The three pooled vectors, the first hidden layer's two, and the second layer.
pub type Units = [Vector; 6];

/// One number from all the units.
struct Output {
    weights: Units,
    bias: f32,
}

impl Output {
    fn new(weights: &[Floats; 6], bias: f32, mover: Mark) -> Self {
        let weights = std::array::from_fn(|index| {
            // Only the pooled vectors have views.
            let side = if index < 3 { mover } else { Mark::X };
            Vector::rounded(weights[index], WEIGHT_UNIT, side)
        });
        Self { weights, bias }
    }

    #[inline(always)]
    fn of<S: Simd>(&self, simd: S, units: &Units) -> f32 {
        let mut sum = i32x16::splat(simd, 0);
        for (units, weights) in units.iter().zip(&self.weights) {
            sum += units.load(simd).pairwise_dot_product(weights.load(simd));
        }
        self.bias + sum.reduce_sum() as f32 / (HEAD_UNIT * WEIGHT_UNIT)
    }
}

/// For one side to move.
pub struct Head {
    to_first: Matrix<2>,
    to_second: Matrix<1>,
    to_policy: Matrix<2>,
    value: Output,
    uncertainty: Output,
}

impl Head {
    pub fn new(layers: &Layers<Floats>, mover: Mark) -> Self {
        let mut to_first = layers.to_first;
        for by_input in to_first.as_chunks_mut::<LANES>().0 {
            *by_input = x_view_first(*by_input, mover);
        }
        let turned = |outputs: [Floats; 2]| outputs.map(|lanes| x_view_first(lanes, mover));
        Self {
            to_first: Matrix::new(&to_first, layers.first_bias),
            to_second: Matrix::new(&layers.to_second, layers.second_bias),
            to_policy: Matrix::new(&layers.to_policy.map(turned), turned(layers.policy_bias)),
            value: Output::new(&layers.to_value, layers.output_bias[0], mover),
            uncertainty: Output::new(&layers.to_uncertainty, layers.output_bias[1], mover),
        }
    }

    /// Works out the hidden units from the pooled ones.
    #[inline(always)]
    pub fn estimate<S: Simd>(&self, simd: S, units: &mut Units) -> Estimate {
        let [low, high] = self.to_first.sums(simd, &units[..3]);
        units[3].store(activated(low));
        units[4].store(activated(high));
        let [second] = self.to_second.sums(simd, &units[3..5]);
        units[5].store(activated(second));
        Estimate::from_outputs(self.value.of(simd, units), self.uncertainty.of(simd, units))
    }

    /// The weights of a move's features and of its prospects.
    #[inline(always)]
    pub fn policy<S: Simd>(&self, simd: S, units: &Units) -> [i16x32<S>; 2] {
        let [features, prospects] = self.to_policy.sums(simd, &units[3..5]);
        [narrowed(features, WEIGHT_SHIFT), narrowed(prospects, WEIGHT_SHIFT - PROSPECT_SHIFT)]
    }
}
