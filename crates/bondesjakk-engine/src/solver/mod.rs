//! Proves wins in which every move of the attacker threatens to win by fours.

mod line;
mod proof;
mod replies;

use std::sync::atomic::AtomicU64;
use std::time::Instant;

use bondesjakk_core::Cell;
use proof::Tree;

use crate::arena::Arena;
use crate::board::Board;
use crate::eval::Evaluator;
use crate::fours::{Fours, Scope};
use crate::mind::Skill;
use crate::search::Clock;
use crate::{Engine, Limits, Situation, Stop};

/// The longest win looked for, in plies.
const MAX_PLIES: u32 = 199;
/// The search for fours alone gets at most this many nodes before threes are let in.
const FOURS_FIRST_NODES: u64 = 600_000;
/// The nodes for one search for fours inside the proof.
const INNER_NODES: u64 = 600;

/// Whether there is a forced win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solution {
    /// Proved against every defence. The moves run from the position to the five, with the defence
    /// that holds out longest in the proof; a shorter win may exist.
    Win(Vec<Cell>),
    /// No chain of fours, threes and other threats to win by fours is a win.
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
        let mut solver = Solver {
            evaluator: Evaluator::new(
                &self.mind(situation.rules, Skill::Strongest).weights,
                &board,
            ),
            fours: Fours::new(1 << 15),
            clock: Clock::new(deadline, max_nodes, [stop; 2], &nodes),
            tree: Tree::new(self.spare_memory()),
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
            self.table = None;
        }
        match solver.prove(attacking, plies) {
            Some(true) => solver.line(attacking, plies).map_or(Solution::Unknown, Solution::Win),
            Some(false) => Solution::None,
            None => Solution::Unknown,
        }
    }
}

struct Solver<'a> {
    board: Board,
    evaluator: Evaluator,
    fours: Fours,
    clock: Clock<'a>,
    tree: Tree,
}

impl Solver<'_> {
    fn fours(&mut self, scope: Scope, plies: u32, nodes: u64) -> Option<crate::fours::Win> {
        let before = self.fours.nodes;
        let win = self.fours.find(&mut self.board, scope, plies, nodes);
        self.clock.count(self.fours.nodes - before);
        win
    }

    /// Tries every order of fours, in slices so that the clock is heard. Each slice starts over,
    /// but skips what the earlier ones have refuted.
    fn by_fours_alone(&mut self, plies: u32, nodes: u64) -> Option<Vec<Cell>> {
        const SLICE: u64 = 8000;
        if self.fours(Scope::Promising, plies, INNER_NODES).is_some() {
            return self.finish_by_fours(Scope::Promising, plies);
        }
        while self.fours.nodes < nodes && !self.clock.has_expired() {
            self.fours.cut_short = false;
            let before = self.fours.nodes;
            if self.fours(Scope::Every, plies, SLICE).is_some() {
                return self.finish_by_fours(Scope::Every, plies);
            } else if self.fours.nodes - before < SLICE {
                break;
            }
        }
        None
    }
}
