//! The first stage: every empty square's features, brought up to date when they are asked for.

use bondesjakk_core::Mark;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::numbering::{combination, rows_by_pattern, swapped_rows};
use super::vector::Vector;
use super::weights::{FEATURE_UNIT, REACH, Side, VIEW};
use crate::arena::Square;
use crate::bits::bits;
use crate::board::{Board, flagged};

/// The stride for every board of up to 32 squares across. Code that knows it is far quicker.
pub const USUAL_STRIDE: usize = 32 + REACH;

pub struct FeatureWeights {
    by_row: Vec<Vector>,
    /// For X's combination and for O's.
    by_combination: [Vec<Vector>; 2],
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

pub struct Features {
    /// By place. A taken square has none, and neither has the margin round the board.
    pub vectors: Vec<Vector>,
    /// By square.
    pub places: Vec<u32>,
    /// From a place to the one below it.
    pub stride: usize,
    /// Of all the vectors, in two halves.
    pub sum: [[i32; VIEW]; 2],
    rows: &'static [u16],
    combination: &'static [u16; 1 << 16],
    /// The marks that the vectors are for, each with the board's trail.
    marks: Vec<(Square, u64)>,
    /// By square: 1 where the features may have changed.
    stale: Vec<[u8; 64]>,
}

impl Features {
    /// Training keeps the features at zero where no mark is in sight, so they begin as that.
    pub fn new(board: &Board) -> Self {
        let stride = USUAL_STRIDE.max(board.arena.width() + REACH);
        let (places, place_count) = board.arena.spread_out(stride, REACH);
        Self {
            vectors: vec![Vector::ZERO; place_count],
            places,
            stride,
            sum: [[0; VIEW]; 2],
            rows: rows_by_pattern(board.rules()),
            combination: combination(),
            marks: Vec::new(),
            stale: vec![[0; 64]; board.arena.len().div_ceil(64)],
        }
    }

    #[inline(always)]
    pub fn follow<S: Simd>(&mut self, simd: S, weights: &FeatureWeights, board: &Board) {
        self.find_stale(board);
        let [mut low_sum, mut high_sum] = self.sum.map(|half| i32x16::load_array(simd, half));
        for word in 0..self.stale.len() {
            let stale = std::mem::replace(&mut self.stale[word], [0; 64]);
            for square in bits(flagged(&stale, 1)).map(|bit| 64 * word + bit) {
                let new = self.work_out(simd, weights, board, square);
                let vector = &mut self.vectors[self.places[square] as usize];
                let (low, high) = (new - vector.load(simd)).widen();
                (low_sum, high_sum) = (low_sum + low, high_sum + high);
                vector.store(new);
            }
        }
        self.sum = [low_sum.to_array(), high_sum.to_array()];
    }

    /// Notes the squares round every mark that has come or gone.
    #[inline(always)]
    fn find_stale(&mut self, board: &Board) {
        let stale = self.stale.as_flattened_mut();
        while let Some(&(square, trail)) = self.marks.last()
            && board.trail().get(self.marks.len() - 1) != Some(&trail)
        {
            note_round(stale, board, square);
            self.marks.pop();
        }
        for index in self.marks.len()..board.marks().len() {
            let (square, _) = board.marks()[index];
            note_round(stale, board, square);
            self.marks.push((square, board.trail()[index]));
        }
    }

    #[inline(always)]
    fn work_out<S: Simd>(
        &self,
        simd: S,
        weights: &FeatureWeights,
        board: &Board,
        square: Square,
    ) -> i16x32<S> {
        let mut sum = i16x32::splat(simd, 0);
        if !board.is_free(square) {
            return sum;
        }
        for pattern in board.patterns(square) {
            let row = usize::from(self.rows[pattern as usize]);
            sum = sum.saturating_add(weights.by_row[row].load(simd));
        }
        for mark in Mark::ALL {
            let number = usize::from(self.combination[usize::from(board.shape_key(square, mark))]);
            sum = sum.saturating_add(weights.by_combination[mark.index()][number].load(simd));
        }
        sum.max(0)
    }
}

#[inline(always)]
fn note_round(stale: &mut [u8], board: &Board, square: Square) {
    stale[square] = 1;
    for neighbour in board.neighbours(square) {
        stale[neighbour] = 1;
    }
}
