//! The three stages together, for one board as it changes.

use std::sync::Arc;

use bondesjakk_core::Mark;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16, u16x32};

use super::features::{FeatureWeights, Features};
use super::head::{HEAD_UNIT, Head, RATING_UNIT, Units};
use super::prospects::{PROSPECT_UNIT, ProspectWeights};
use super::vector::Vector;
use super::weights::{FEATURE_UNIT, POOLING, Side};
use crate::bits::bits;
use crate::board::Board;
use crate::eval::candidate::Candidate;
use crate::eval::estimate::Estimate;
use crate::lines::threat::BUILDS;

/// These shifts bring a prospect, the sum of the features, and a sum of shifted prospects to the
/// head's unit.
const PROSPECT_SHIFT: u32 = ((PROSPECT_UNIT / HEAD_UNIT) as u32).ilog2();
const FEATURE_SUM_SHIFT: u32 = ((FEATURE_UNIT / HEAD_UNIT / POOLING) as u32).ilog2();
const PROSPECT_SUM_SHIFT: u32 = ((1.0 / POOLING) as u32).ilog2();

pub struct Network {
    features: FeatureWeights,
    /// By the side to move.
    prospects: [ProspectWeights; 2],
    heads: [Head; 2],
}

impl Network {
    /// See [`Side`] for the format.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let read = Side::read_all(bytes)?;
        let sides = [read.first()?, read.last()?];
        let layers = |mover: Mark| &sides[mover.index()].layers;
        Some(Self {
            features: FeatureWeights::new(sides),
            prospects: Mark::ALL.map(|mover| ProspectWeights::new(layers(mover), mover)),
            heads: Mark::ALL.map(|mover| Head::new(layers(mover), mover)),
        })
    }
}

pub struct Accumulator {
    network: Arc<Network>,
    /// The widest vectors that the processor has.
    level: Level,
    features: Features,
    /// The position that the rest is for.
    evaluated: Option<u64>,
    /// By square; only for those where either side builds something.
    prospects: Vec<Vector>,
    units: Units,
    estimate: Estimate,
}

impl Accumulator {
    pub fn new(network: Arc<Network>, board: &Board) -> Self {
        Self {
            network,
            level: Level::new(),
            features: Features::new(board),
            evaluated: None,
            prospects: vec![Vector::ZERO; board.arena.len()],
            units: [Vector::ZERO; 6],
            estimate: Estimate::default(),
        }
    }

    pub fn estimate(&mut self, board: &Board) -> Estimate {
        if self.evaluated.replace(board.key()) != self.evaluated {
            dispatch!(self.level, simd => self.evaluate(simd, board));
        }
        self.estimate
    }

    pub fn rate(&mut self, board: &Board, moves: &mut [Candidate]) {
        self.estimate(board);
        dispatch!(self.level, simd => self.rate_evaluated(simd, board, moves));
    }

    #[inline(always)]
    fn evaluate<S: Simd>(&mut self, simd: S, board: &Board) {
        let (network, mover) = (&*self.network, board.to_move().index());
        self.features.follow(simd, &network.features, board);
        // No prospect is negative, and their sum needs all sixteen bits.
        let (mut sum, mut most) = (u16x32::splat(simd, 0), i16x32::splat(simd, 0));
        let (weights, features) = (&network.prospects[mover], &self.features);
        let prospects = &mut self.prospects[..];
        for (word, squares) in board.scan_words(BUILDS, BUILDS).enumerate() {
            for square in bits(squares).map(|bit| 64 * word + bit) {
                let own = weights.of(simd, features, &features.inputs[square]);
                prospects[square].store(own);
                let own = own >> PROSPECT_SHIFT;
                (sum, most) = (sum.saturating_add(own.bitcast::<u16x32<S>>()), most.max(own));
            }
        }
        let low = i32x16::load_array_ref(simd, &self.features.sum[0]) >> FEATURE_SUM_SHIFT;
        let high = i32x16::load_array_ref(simd, &self.features.sum[1]) >> FEATURE_SUM_SHIFT;
        self.units[0].store(low.saturating_narrow(high));
        self.units[1].store((sum >> PROSPECT_SUM_SHIFT).bitcast::<i16x32<S>>());
        self.units[2].store(most);
        self.estimate = network.heads[mover].estimate(simd, &mut self.units);
    }

    #[inline(always)]
    fn rate_evaluated<S: Simd>(&self, simd: S, board: &Board, moves: &mut [Candidate]) {
        let (network, mover) = (&*self.network, board.to_move().index());
        let [for_features, for_prospects] = network.heads[mover].policy(simd, &self.units);
        for Candidate { square, logit } in moves {
            let inputs = &self.features.inputs[*square];
            let flags = board.flags(*square, Mark::X) | board.flags(*square, Mark::O);
            let prospects = if flags & BUILDS != 0 {
                self.prospects[*square].load(simd)
            } else {
                network.prospects[mover].of(simd, &self.features, inputs)
            };
            let features = self.features.vectors[inputs.place as usize].load(simd);
            let products = features.pairwise_dot_product(for_features)
                + prospects.pairwise_dot_product(for_prospects);
            *logit = products.reduce_sum() as f32 / RATING_UNIT;
        }
    }
}

#[cfg(test)]
#[cfg(target_arch = "x86_64")]
mod tests {
    use bondesjakk_core::{BoardSize, Game, Position, Rule, Setup};
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::*;

    /// A board of 33 squares across has a stride of its own, and 9×9 one that is far too wide.
    #[test]
    fn every_width_of_vector_gives_the_same_numbers_as_a_fresh_start() {
        let bytes = include_bytes!("../../../weights/renju.bin");
        let network = Arc::new(Network::from_bytes(bytes).unwrap());
        let best = Level::new();
        let levels = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ];
        let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
        for (width, height) in [(9, 9), (33, 6)] {
            let setup = Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap();
            let mut situation = crate::Situation::from(&Game::new(Position::new(setup)));
            situation.board.max = bondesjakk_core::Cell::new(width - 1, height - 1);
            let mut board = crate::lab::board(&situation);
            let fresh = |board: &Board| Accumulator::new(network.clone(), board);
            let mut running: Vec<_> = levels
                .iter()
                .flatten()
                .map(|&level| Accumulator { level, ..fresh(&board) })
                .collect();
            for step in 0..50 {
                (0..board.marks().len().min(step % 3)).for_each(|_| board.undo());
                (0..2).for_each(|_| board.play(board.free_squares().choose(&mut rng).unwrap()));
                let opinion = |accumulator: &mut Accumulator| {
                    let unrated = |square| Candidate { square, logit: 0.0 };
                    let mut moves: Vec<_> = board.free_squares().map(unrated).collect();
                    accumulator.rate(&board, &mut moves);
                    let logits: Vec<_> = moves.iter().map(|candidate| candidate.logit).collect();
                    (accumulator.estimate(&board), logits)
                };
                let expected = opinion(&mut fresh(&board));
                running
                    .iter_mut()
                    .for_each(|accumulator| assert_eq!(opinion(accumulator), expected));
            }
        }
    }
}
