//! The network's sum over the board, brought up to date only when it is asked for.

use std::sync::Arc;

use bondesjakk_core::Mark;
use multiversion::multiversion;

use super::model::{FEATURES, HIDDEN, Network, PATTERNS, POOLING, UNIT, Vector};
use crate::Rules;
use crate::arena::Square;
use crate::bits::bits;
use crate::board::Board;
use crate::eval::candidate::Candidate;
use crate::lines::{ShapeEntry, Steps, Tables};

/// Features are never negative, and their sums wrap, so that even an overflow can be undone.
type Sums = [i16; FEATURES];
/// The whole number that stands for 1.0 among the policy's weights.
const POLICY_UNIT: f32 = 1024.0;

/// A mark that is in the sums, and what it takes to take it out.
struct Placed {
    square: Square,
    mark: Mark,
    trail: u64,
    neighbours: u64,
    sums_before: Sums,
}

pub struct Accumulator {
    network: Arc<Network>,
    entries: &'static [ShapeEntry],
    steps: Steps,
    patterns: Vec<[u16; 4]>,
    placed: Vec<Placed>,
    sums: Sums,
    /// The position that `hidden` and `value` are for.
    evaluated: Option<u64>,
    hidden: [f32; HIDDEN],
    value: f32,
}

impl Accumulator {
    pub fn new(network: Arc<Network>, board: &Board) -> Self {
        let unmarked =
            |square| PATTERNS.unmarked(&board.arena, square).map(|pattern| pattern as u16);
        Self {
            network,
            entries: &Tables::of(Rules::FREESTYLE).entries,
            steps: PATTERNS.steps(&board.arena),
            patterns: (0..board.arena.len()).map(unmarked).collect(),
            placed: Vec::new(),
            // Training keeps the features of a square with no mark in sight at zero.
            sums: [0; FEATURES],
            evaluated: None,
            hidden: [0.0; HIDDEN],
            value: 0.0,
        }
    }

    pub fn value(&mut self, board: &Board) -> f32 {
        if self.evaluated.replace(board.key()) != self.evaluated {
            evaluate(self, board);
        }
        self.value
    }

    pub fn rate(&mut self, board: &Board, moves: &mut [Candidate]) {
        self.value(board);
        rate(self, board.to_move(), moves);
    }

    #[inline(always)]
    fn follow(&mut self, board: &Board) {
        while let Some(last) = self.placed.last()
            && board.trail().get(self.placed.len() - 1) != Some(&last.trail)
        {
            self.sums = last.sums_before;
            for bit in bits(last.neighbours) {
                let step = self.steps[bit];
                self.patterns[step.from(last.square)][bit / 16] -=
                    step.seen_from_there(last.mark) as u16;
            }
            self.placed.pop();
        }
        for index in self.placed.len()..board.marks().len() {
            self.put(board.marks()[index], board.trail()[index]);
        }
    }

    #[inline(always)]
    fn put(&mut self, (square, mark): (Square, Mark), trail: u64) {
        let (vectors, own) = (&self.network.vectors[..], self.patterns[square]);
        let neighbours = (0..4).fold(0, |mask, line| {
            mask | self.entries[usize::from(own[line])].empties() << (16 * line)
        });
        self.placed.push(Placed { square, mark, trail, neighbours, sums_before: self.sums });
        let mut sums = lanes(&self.sums, &features(vectors, own), i16::wrapping_sub);
        for bit in bits(neighbours) {
            let (step, line) = (self.steps[bit], bit / 16);
            let patterns = &mut self.patterns[step.from(square)];
            let vector = |pattern: u16| &vectors[usize::from(pattern)].0;
            let two =
                lanes(vector(patterns[line ^ 1]), vector(patterns[line ^ 2]), i16::wrapping_add);
            let others = lanes(&two, vector(patterns[line ^ 3]), i16::wrapping_add);
            let old = lanes(&others, vector(patterns[line]), |a, b| a.wrapping_add(b).max(0));
            patterns[line] += step.seen_from_there(mark) as u16;
            let new = lanes(&others, vector(patterns[line]), |a, b| a.wrapping_add(b).max(0));
            sums = lanes(&sums, &lanes(&new, &old, i16::wrapping_sub), i16::wrapping_add);
        }
        self.sums = sums;
    }
}

#[inline(always)]
fn lanes(a: &Sums, b: &Sums, combine: impl Fn(i16, i16) -> i16) -> Sums {
    let mut result = [0; FEATURES];
    for at in 0..FEATURES {
        result[at] = combine(a[at], b[at]);
    }
    result
}

#[inline(always)]
fn features(vectors: &[Vector], patterns: [u16; 4]) -> Sums {
    let vector = |line: usize| &vectors[usize::from(patterns[line])].0;
    lanes(
        &lanes(vector(0), vector(1), i16::wrapping_add),
        &lanes(vector(2), vector(3), i16::wrapping_add),
        |a, b| a.wrapping_add(b).max(0),
    )
}

#[multiversion(targets(
    "x86_64+avx512bw+avx512vl+bmi1+bmi2",
    "x86_64+avx2+bmi1+bmi2",
    "aarch64+neon"
))]
fn evaluate(state: &mut Accumulator, board: &Board) {
    state.follow(board);
    let mut pooled = [0.0; FEATURES];
    for (pooled, sum) in pooled.iter_mut().zip(state.sums) {
        *pooled = f32::from(sum as u16) * (POOLING / UNIT);
    }
    let head = &state.network.heads[board.to_move().index()];
    state.hidden = head.hidden(&pooled);
    state.value = head.value(&pooled, &state.hidden);
}

#[multiversion(targets(
    "x86_64+avx512bw+avx512vl+bmi1+bmi2",
    "x86_64+avx2+bmi1+bmi2",
    "aarch64+neon"
))]
fn rate(state: &Accumulator, to_move: Mark, moves: &mut [Candidate]) {
    // Adding this leaves the rounded number in the low bits, which vectorises where a cast does not.
    const ROUNDING: f32 = 1.5 * (1 << 23) as f32;
    let mut weights = [0; FEATURES];
    let policy = state.network.heads[to_move.index()].policy(&state.hidden);
    for (whole, weight) in weights.iter_mut().zip(policy) {
        *whole = (weight.clamp(-31.0, 31.0) * POLICY_UNIT + ROUNDING).to_bits() as i16;
    }
    for candidate in moves {
        let features = features(&state.network.vectors, state.patterns[candidate.square]);
        let mut sum = 0i32;
        for at in 0..FEATURES {
            sum = sum.wrapping_add(i32::from(features[at]) * i32::from(weights[at]));
        }
        candidate.logit = sum as f32 * (1.0 / (UNIT * POLICY_UNIT));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_running_sum_is_the_sum_over_the_empty_squares() {
        use rand::seq::IteratorRandom;
        use rand::{RngExt, SeedableRng};
        let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
        let game = bondesjakk_core::Game::new(bondesjakk_core::Position::new(Default::default()));
        let mut board = crate::lab::board(&(&game).into());
        let network =
            Arc::new(Network::from_bytes(include_bytes!("../../../weights/levels.bin")).unwrap());
        let mut running = Accumulator::new(network.clone(), &board);
        for _ in 0..300 {
            (0..rng.random_range(0..4).min(board.marks().len())).for_each(|_| board.undo());
            (0..2).for_each(|_| board.play(board.free_squares().choose(&mut rng).unwrap()));
            running.value(&board);
            let each = board.free_squares().map(|square| {
                features(&network.vectors, board.patterns(square).map(|pattern| pattern as u16))
            });
            assert_eq!(
                running.sums,
                each.fold([0; FEATURES], |sums, more| lanes(&sums, &more, i16::wrapping_add))
            );
        }
    }
}
