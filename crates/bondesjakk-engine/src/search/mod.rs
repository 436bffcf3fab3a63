//! Iterative-deepening alpha-beta, guided by the evaluation's opinion of each move.

mod clock;
pub mod history;
pub mod moves;
mod node;
mod root;
pub mod score;
mod siblings;
mod table;
mod tuning;

pub use clock::Clock;
use history::History;
pub use root::Finding;
pub use table::Table;
pub use tuning::Tuning;

use crate::board::{Board, scramble};
use crate::eval::{Candidate, Evaluator, SCALE, Weights};
use crate::fours::Fours;

const MAX_PLY: usize = 120;

/// One thread's search.
pub struct Searcher<'a> {
    board: Board,
    evaluator: Evaluator,
    fours: Fours,
    table: &'a Table,
    tuning: &'a Tuning,
    clock: Clock<'a>,
    noise: Noise,
    /// The moves of every node on the path, one node's after another's.
    moves: Vec<Candidate>,
    history: History,
    /// By ply, the best line from there.
    lines: Vec<Vec<usize>>,
    /// The depth of this iteration.
    root_depth: f32,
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
        table: &'a Table,
        tuning: &'a Tuning,
        clock: Clock<'a>,
        noise: Noise,
    ) -> Self {
        Self {
            evaluator: Evaluator::new(weights, &board),
            fours: Fours::new(1 << 11),
            history: History::new(board.arena.len()),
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

    #[inline]
    fn evaluate(&mut self) -> i32 {
        let draw = i32::from(scramble(self.board.key() ^ self.noise.seed) as i16);
        let score = (self.evaluator.value(&self.board) * SCALE) as i32;
        (score + draw * self.noise.points / (1 << 15))
            .clamp(-score::MAX_EVALUATION, score::MAX_EVALUATION)
    }
}
