//! Proves wins: by fours, by threats to win by fours, and with quiet moves among them.

mod growth;
mod guesses;
mod imitation;
mod line;
mod proof;
mod replies;
mod state;
mod thinning;
mod tree;
mod zone;

use std::sync::atomic::AtomicU64;
use std::time::Instant;

use bondesjakk_core::Cell;
use state::{FOURS_FIRST_NODES, MAX_PLIES, Solver};
use tree::{Reach, Tree};

use crate::arena::Arena;
use crate::board::Board;
use crate::eval::Evaluator;
use crate::fours::Fours;
use crate::search::Clock;
use crate::search::history::History;
use crate::square_set::SquareSet;
use crate::{Engine, Limits, Situation, Stop};

/// Whether there is a forced win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solution {
    /// Proved against every defence. The moves run from the position to the five, with the defence
    /// that holds out longest in the proof; a shorter win may exist.
    Win(Vec<Cell>),
    /// No chain of fours, threes and other threats to win by fours is a win. If quiet moves were
    /// looked for, every try with them has failed too.
    None,
    /// A limit was reached first.
    Unknown,
}

impl Solution {
    /// The moves, if it is a win.
    pub fn line(self) -> Option<Vec<Cell>> {
        match self {
            Self::Win(line) => Some(line),
            Self::None | Self::Unknown => None,
        }
    }
}

impl Engine {
    /// Looks for a forced win for the side to move. A depth limit is the longest win in plies.
    /// Wins that need quiet moves are looked for only if there is a limit of time or nodes, and
    /// no limit of depth.
    pub fn solve(&mut self, situation: &Situation, limits: Limits, stop: &Stop) -> Solution {
        self.prove(situation, true, limits, stop)
    }

    /// Looks for a forced win for the side that has just moved. The line starts with the defence.
    pub fn solve_defence(
        &mut self,
        situation: &Situation,
        limits: Limits,
        stop: &Stop,
    ) -> Solution {
        self.prove(situation, false, limits, stop)
    }

    fn prove(
        &mut self,
        situation: &Situation,
        attacking: bool,
        limits: Limits,
        stop: &Stop,
    ) -> Solution {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let board = Board::new(situation, Arena::new(situation, stop));
        let sees_all = board.marks().len() == situation.marks.len();
        let (nodes, max_nodes) = (AtomicU64::new(0), limits.nodes.unwrap_or(u64::MAX));
        let with_quiet_moves = limits.depth.is_none() && limits != Limits::default();
        let mut solver = Solver {
            evaluator: Evaluator::new(&self.mind(situation.rules).weights, &board),
            fours: Fours::new(1 << 15),
            clock: Clock::new(deadline, max_nodes, [stop; 2], &nodes),
            tree: Tree::new(self.spare_memory()),
            history: History::new(board.arena.len()),
            marks_at_root: board.marks().len(),
            squares: SquareSet::new(board.arena.len()),
            work: 0,
            pause_at: u64::MAX,
            board,
        };
        let plies = limits.depth.unwrap_or(MAX_PLIES).min(MAX_PLIES);
        if attacking
            && let Some(line) = solver.by_fours_alone(plies, FOURS_FIRST_NODES.min(max_nodes / 4))
        {
            return Solution::Win(line);
        } else if !sees_all {
            return Solution::Unknown;
        }
        if max_nodes > 1 << 20 {
            // The proof may need all the memory.
            self.memory = None;
        }
        if with_quiet_moves {
            solver.by_any_moves(attacking)
        } else {
            solver.go_on(attacking, plies, Reach::THREATS, u64::MAX)
        }
    }
}
