//! What one thread keeps while it searches.

use super::clock::Clock;
use super::corrections::Corrections;
use super::history::History;
use super::memory::ThreadMemory;
use super::opinions::{Opinion, Opinions};
use super::table::Table;
use super::tuning::Tuning;
use crate::arena::Square;
use crate::board::Board;
use crate::eval::{Candidate, Evaluator, Weights};
use crate::fours::Fours;
use crate::scramble::scramble;
use crate::search::score;

pub(super) const MAX_PLY: usize = 120;

/// One thread's search.
pub struct Searcher<'a> {
    pub(super) board: Board,
    pub(super) evaluator: Evaluator,
    pub(super) fours: Fours,
    pub(super) table: &'a Table,
    pub(super) tuning: &'a Tuning,
    pub(super) clock: Clock<'a>,
    pub(super) noise: Noise,
    /// The moves of every node on the path, one node's after another's.
    pub(super) moves: Vec<Candidate>,
    /// Scratch for sorting moves.
    pub(super) move_order: Vec<u32>,
    pub(super) history: &'a mut History,
    pub(super) corrections: &'a mut Corrections,
    pub(super) opinions: &'a mut Opinions,
    /// By ply, the latest move to reach beta.
    pub(super) killers: [Option<Square>; MAX_PLY + 1],
    /// By ply, the evaluation on the path; none where a four had to be blocked.
    pub(super) evaluations: [Option<i32>; MAX_PLY],
    /// By ply, the best line from there.
    pub(super) lines: Vec<Vec<usize>>,
    /// The depth of this iteration.
    pub(super) root_depth: f32,
}

/// A fixed error in each position's evaluation, so that games vary.
#[derive(Debug, Clone, Copy)]
pub struct Noise {
    pub seed: u64,
    pub points: i32,
}

impl<'a> Searcher<'a> {
    pub fn new(
        board: Board,
        weights: &Weights,
        tuning: &'a Tuning,
        table: &'a Table,
        ThreadMemory { opinions, history, corrections }: &'a mut ThreadMemory,
        clock: Clock<'a>,
        noise: Noise,
    ) -> Self {
        history.fade(board.arena.len(), tuning.history_kept);
        corrections.fade(tuning.corrections_kept);
        Self {
            evaluator: Evaluator::new(weights, &board),
            fours: Fours::new(1 << 11),
            move_order: Vec::new(),
            history,
            corrections,
            killers: [None; MAX_PLY + 1],
            opinions,
            evaluations: [None; MAX_PLY],
            moves: Vec::with_capacity(2048),
            lines: vec![Vec::new(); MAX_PLY + 2],
            root_depth: 0.0,
            board,
            table,
            tuning,
            clock,
            noise,
        }
    }

    #[inline(always)]
    pub(super) fn opinion(&mut self) -> &mut Opinion {
        self.opinions.of(self.board.key(), || self.evaluator.estimate(&self.board))
    }

    #[inline]
    pub(super) fn evaluate(&mut self) -> i32 {
        let draw = i32::from(scramble(self.board.key() ^ self.noise.seed) as i16);
        let score = i32::from(self.opinion().points);
        (score + draw * self.noise.points / (1 << 15))
            .clamp(-score::MAX_EVALUATION, score::MAX_EVALUATION)
    }
}
