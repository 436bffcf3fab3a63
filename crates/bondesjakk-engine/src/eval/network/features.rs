//! The first stage: every empty square's features, brought up to date when they are asked for.

use bondesjakk_core::Mark;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::numbering::{COMBINATIONS, ROWS, combination, rows_by_pattern, swapped_rows};
use super::staleness::Staleness;
use super::vector::{Table, Vector};
use super::weights::{FEATURE_UNIT, REACH, Side, VIEW};
use crate::arena::Square;
use crate::bits::bits;
use crate::board::Board;

/// The stride for every board of up to 32 squares across. Code that knows it is far quicker.
pub const USUAL_STRIDE: usize = 32 + REACH;

pub type CombinationTable = Table<{ COMBINATIONS.next_power_of_two() }>;

pub struct FeatureWeights {
    by_row: Table<{ ROWS.next_power_of_two() }>,
    /// For X's combination and for O's.
    by_combination: [CombinationTable; 2],
}

impl FeatureWeights {
    pub fn new(sides: [&Side; 2]) -> Self {
        let vector = |(row, swapped): (usize, u16)| {
            let views = [sides[0].rows[row], sides[1].rows[usize::from(swapped)]];
            Vector(std::array::from_fn(|lane| views[lane / VIEW][lane % VIEW]))
        };
        let combinations = |side: Mark| {
            let weights = &sides[side.index()].layers.feature_combinations;
            weights.iter().map(|&weights| Vector::rounded(weights, FEATURE_UNIT, side)).collect()
        };
        Self {
            by_row: swapped_rows().into_iter().enumerate().map(vector).collect(),
            by_combination: Mark::ALL.map(combinations),
        }
    }
}

/// What the tables are looked up by for one free square. Each pair is for X and for O.
#[derive(Clone, Copy, Default)]
pub struct Inputs {
    pub place: u32,
    pub combinations: [u16; 2],
    /// By line: X's shape in the low nibble, and O's in the high one.
    pub shapes: [u8; 4],
}

/// A stale square's rows, which are fetched into the cache before they are summed.
#[derive(Clone, Copy, Default)]
struct Update {
    rows: [u16; 4],
    combinations: [u16; 2],
    place: u32,
}

pub struct Features {
    /// By place. A taken square has none, and neither has the margin round the board.
    pub vectors: Vec<Vector>,
    /// By square.
    pub inputs: Vec<Inputs>,
    /// From a place to the one below it.
    pub stride: usize,
    /// Of all the vectors, in two halves.
    pub sum: [[i32; VIEW]; 2],
    rows: &'static [u16],
    combination: &'static [u16; 1 << 16],
    staleness: Staleness,
    /// Scratch, with room for every square.
    updates: Vec<Update>,
}

impl Features {
    /// Training keeps the features at zero where no mark is in sight, so they begin as that.
    pub fn new(board: &Board) -> Self {
        let stride = USUAL_STRIDE.max(board.arena.width() + REACH);
        let (places, place_count) = board.arena.spread_out(stride, REACH);
        let combination = combination();
        let inputs = |(square, place)| Inputs::new(board, square, place, combination);
        let mut staleness = Staleness::new(board);
        staleness.follow(board, |_| {});
        Self {
            vectors: vec![Vector::ZERO; place_count],
            inputs: places.into_iter().enumerate().map(inputs).collect(),
            stride,
            sum: [[0; VIEW]; 2],
            rows: rows_by_pattern(board.rules()),
            combination,
            staleness,
            updates: vec![Update::default(); board.arena.len()],
        }
    }

    #[inline(always)]
    pub fn follow<S: Simd>(&mut self, simd: S, weights: &FeatureWeights, board: &Board) {
        let (vectors, inputs) = (&mut self.vectors[..], &mut self.inputs[..]);
        let mut sum = [0, 1].map(|half| i32x16::load_array(simd, self.sum[half]));
        self.staleness.follow(
            board,
            #[inline(always)]
            |square| {
                replace(
                    &mut vectors[inputs[square].place as usize],
                    i16x32::splat(simd, 0),
                    &mut sum,
                );
            },
        );
        let (updates, rows, combination) = (&mut self.updates[..], self.rows, self.combination);
        let mut count = 0;
        for (word, stale) in self.staleness.take().enumerate() {
            for square in bits(stale).map(|bit| 64 * word + bit) {
                let fresh = Inputs::new(board, square, inputs[square].place, combination);
                let mut update =
                    Update { rows: [0; 4], combinations: fresh.combinations, place: fresh.place };
                for (row, pattern) in update.rows.iter_mut().zip(board.patterns(square)) {
                    *row = rows[pattern as usize];
                    weights.by_row.prefetch(*row);
                }
                (inputs[square], updates[count]) = (fresh, update);
                count += 1;
            }
        }
        for update in &updates[..count] {
            replace(&mut vectors[update.place as usize], weights.features(simd, update), &mut sum);
        }
        self.sum = [sum[0].to_array(), sum[1].to_array()];
    }
}

impl Inputs {
    #[inline(always)]
    fn new(board: &Board, square: Square, place: u32, combination: &[u16; 1 << 16]) -> Self {
        let (x, o) = (board.shape_key(square, Mark::X), board.shape_key(square, Mark::O));
        let [first, third] = (x & 0x0f0f | (o & 0x0f0f) << 4).to_le_bytes();
        let [second, fourth] = ((x & 0xf0f0) >> 4 | o & 0xf0f0).to_le_bytes();
        Self {
            place,
            combinations: [combination[usize::from(x)], combination[usize::from(o)]],
            shapes: [first, second, third, fourth],
        }
    }
}

impl FeatureWeights {
    #[inline(always)]
    fn features<S: Simd>(&self, simd: S, update: &Update) -> i16x32<S> {
        let mut sum = i16x32::splat(simd, 0);
        for row in update.rows {
            sum = sum.saturating_add(self.by_row.load(simd, row));
        }
        for (table, number) in self.by_combination.iter().zip(update.combinations) {
            sum = sum.saturating_add(table.load(simd, number));
        }
        sum.max(0)
    }
}

/// Changes a vector, and a sum that it is part of.
#[inline(always)]
fn replace<S: Simd>(vector: &mut Vector, new: i16x32<S>, sum: &mut [i32x16<S>; 2]) {
    let (low, high) = (new - vector.load(new.simd)).widen();
    *sum = [sum[0] + low, sum[1] + high];
    vector.store(new);
}
