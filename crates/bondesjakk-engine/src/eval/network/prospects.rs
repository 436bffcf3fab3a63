//! The second stage: what the squares along a square's lines add to it.

use bondesjakk_core::Mark;
use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use super::features::{CombinationTable, Features, Inputs, USUAL_STRIDE};
use super::vector::{Table, Vector, high_product};
use super::weights::{FEATURE_UNIT, LANES, Layers, REACH};

/// Scales a line's sum to the size of one square's features.
pub const MESSAGE_WEIGHT: f32 = 0.5;
/// Across and down to the next square of each line. The last two are the diagonals.
pub const LINE_STEPS: [(isize, usize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
/// The whole number that stands for 1.0 in a prospect.
pub const PROSPECT_UNIT: f32 = 512.0;
/// The same for a weight that multiplies features.
const GATE_UNIT: f32 = PROSPECT_UNIT * 65_536.0 / FEATURE_UNIT;
/// The largest such weight that fits in 16 bits.
pub const MAX_GATE: f32 = i16::MAX as f32 / GATE_UNIT;
/// What a prospect's five products lose on average by being rounded down.
const ROUNDING_LOSS: f32 = 2.5 / PROSPECT_UNIT;

/// For one side to move. Each pair is for X and for O.
pub struct ProspectWeights {
    by_combination: [CombinationTable; 2],
    /// By straight and diagonal, and by a line's two shapes.
    gates: [Table<256>; 2],
    centre: Vector,
}

impl ProspectWeights {
    pub fn new(layers: &Layers<[f32; LANES]>, mover: Mark) -> Self {
        let role = |mark: Mark| usize::from(mark != mover);
        let combinations = |mark: Mark| {
            // Each of the two tables carries half of the bias.
            let biased = |weights: &[f32; LANES]| {
                let bias = |lane: usize| (layers.prospect_bias[lane] + ROUNDING_LOSS) / 2.0;
                Vector::rounded(
                    std::array::from_fn(|lane| weights[lane] + bias(lane)),
                    PROSPECT_UNIT,
                    mover,
                )
            };
            layers.prospect_combinations[role(mark)].iter().map(biased).collect()
        };
        let gate = |mark: Mark, kind: usize, shapes: usize| {
            let nibble = shapes >> (4 * mark.index()) & 15;
            let weights = layers.gates[role(mark)][kind].get(nibble).copied();
            Vector::rounded(weights.unwrap_or([0.0; LANES]), MESSAGE_WEIGHT * GATE_UNIT, mover)
        };
        let gates = |kind: usize| {
            let both = |shapes| {
                let [x, o] = Mark::ALL.map(|mark| gate(mark, kind, shapes));
                Vector(std::array::from_fn(|lane| x.0[lane].saturating_add(o.0[lane])))
            };
            (0..256).map(both).collect()
        };
        Self {
            by_combination: Mark::ALL.map(combinations),
            gates: [0, 1].map(gates),
            centre: Vector::rounded(layers.centre, GATE_UNIT, mover),
        }
    }

    /// The prospects of an empty square.
    #[inline(always)]
    pub fn of<S: Simd>(&self, simd: S, features: &Features, inputs: &Inputs) -> i16x32<S> {
        if features.stride == USUAL_STRIDE {
            self.at(simd, &features.vectors, USUAL_STRIDE, inputs)
        } else {
            self.at(simd, &features.vectors, features.stride, inputs)
        }
    }

    #[inline(always)]
    fn at<S: Simd>(
        &self,
        simd: S,
        vectors: &[Vector],
        stride: usize,
        inputs: &Inputs,
    ) -> i16x32<S> {
        let middle = REACH * (stride + 1);
        let round = &vectors[inputs.place as usize - middle..][..2 * middle + 1];
        let mut sum = high_product(round[middle].load(simd), self.centre.load(simd));
        for (table, number) in self.by_combination.iter().zip(inputs.combinations) {
            sum = sum.saturating_add(table.load(simd, number));
        }
        // Written out, since the compiler does not unroll a loop of them for the narrower vectors.
        sum.saturating_add(self.message::<S, 0>(simd, round, stride, inputs))
            .saturating_add(self.message::<S, 1>(simd, round, stride, inputs))
            .saturating_add(self.message::<S, 2>(simd, round, stride, inputs))
            .saturating_add(self.message::<S, 3>(simd, round, stride, inputs))
            .max(0)
    }

    /// What one line adds to the square in the middle of `round`.
    #[inline(always)]
    fn message<S: Simd, const LINE: usize>(
        &self,
        simd: S,
        round: &[Vector],
        stride: usize,
        inputs: &Inputs,
    ) -> i16x32<S> {
        let (middle, (across, down)) = (REACH * (stride + 1), LINE_STEPS[LINE]);
        let step = (down * stride).wrapping_add_signed(across);
        let mut along = i16x32::splat(simd, 0);
        for distance in 1..REACH + 1 {
            along = along
                .saturating_add(round[middle - distance * step].load(simd))
                .saturating_add(round[middle + distance * step].load(simd));
        }
        high_product(along, self.gates[LINE / 2].load(simd, inputs.shapes[LINE].into()))
    }
}

#[test]
fn the_steps_are_those_of_the_boards_lines() {
    for (line, (across, down)) in bondesjakk_core::Line::ALL.into_iter().zip(LINE_STEPS) {
        let steps = <[_; 2]>::from(line.directions()).map(|direction| direction.step());
        assert!(steps.contains(&(across as i32, down as i32)), "{line:?}");
    }
}
