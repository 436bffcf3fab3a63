//! Proves wins: by fours, by threats to win by fours, and with quiet moves among them.

mod growth;
mod imitation;
mod line;
mod proof;
mod replies;
mod tree;

use std::sync::atomic::AtomicU64;
use std::time::Instant;

use bondesjakk_core::Cell;
use tree::{Reach, Tree};

use crate::arena::Arena;
use crate::board::Board;
use crate::eval::Evaluator;
use crate::fours::{Fours, Scope};
use crate::mind::Skill;
use crate::search::Clock;
use crate::search::history::History;
use crate::{Engine, Limits, Situation, Stop};

/// The longest win looked for, in plies.
const MAX_PLIES: u32 = 199;
/// The search for fours alone gets at most this many nodes before threes are let in.
const FOURS_FIRST_NODES: u64 = 600_000;
/// The nodes for one search for fours inside the proof.
const INNER_NODES: u64 = 600;
/// The same where it is only a short cut, since the proof tries the fours anyway.
const SHORT_NODES: u64 = 40;

/// The work that threats get before quiet moves have their turn.
const TURN: u64 = 400_000;

/// Whether there is a forced win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solution {
    /// Proved against every defence. The moves run from the position to the five, with the defence
    /// that holds out longest in the proof; a shorter win may exist.
    Win(Vec<Cell>),
    /// No chain of fours, threes and other threats to win by fours is a win, and no win with quiet
    /// moves turned up.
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
        let memory = self.spare_memory();
        let for_quiet_moves = if with_quiet_moves { memory / 4 } else { 0 };
        let mut solver = Solver {
            evaluator: Evaluator::new(
                &self.mind(situation.rules, Skill::Strongest).weights,
                &board,
            ),
            fours: Fours::new(1 << 15),
            clock: Clock::new(deadline, max_nodes, [stop; 2], &nodes),
            tree: Tree::new(memory - for_quiet_moves, Reach::Threats),
            history: History::new(board.arena.len()),
            marks_at_root: board.marks().len(),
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
            self.table = None;
        }
        if with_quiet_moves {
            solver.by_any_moves(attacking, Tree::new(for_quiet_moves, Reach::QuietMoves))
        } else {
            solver.go_on(attacking, plies, u64::MAX)
        }
    }
}

struct Solver<'a> {
    board: Board,
    evaluator: Evaluator,
    fours: Fours,
    clock: Clock<'a>,
    history: History,
    marks_at_root: usize,
    tree: Tree,
    /// In moves made.
    work: u64,
    pause_at: u64,
}

impl Solver<'_> {
    fn count(&mut self, work: u64) {
        self.work += work;
        self.clock.count(work);
    }

    fn must_pause(&self) -> bool {
        self.work >= self.pause_at || self.clock.has_expired() || self.tree.is_full()
    }

    /// Spends at most `work` more on the tree's proof.
    fn go_on(&mut self, attacking: bool, plies: u32, work: u64) -> Solution {
        self.pause_at = self.work.saturating_add(work);
        match self.prove(attacking, plies) {
            Some(true) => self.line(attacking, plies).map_or(Solution::Unknown, Solution::Win),
            Some(false) => Solution::None,
            None => Solution::Unknown,
        }
    }

    /// Threats alone are far quicker to prove, so they get a tree of their own and most of the time.
    fn by_any_moves(&mut self, attacking: bool, mut quiet: Tree) -> Solution {
        let mut verdict = Solution::Unknown;
        let (mut threats_go_on, mut quiet_goes_on) = (true, true);
        while (threats_go_on || quiet_goes_on) && !self.clock.has_expired() {
            if threats_go_on {
                match self.go_on(attacking, MAX_PLIES, TURN) {
                    win @ Solution::Win(_) => return win,
                    Solution::None if self.tree.reach == Reach::Threats => {
                        verdict = Solution::None;
                        self.tree.begin_again(Reach::RareThreats);
                    }
                    _ if self.tree.is_spent() => {
                        threats_go_on = false;
                        quiet.inherit_memory(&mut self.tree);
                    }
                    _ => {}
                }
            }
            std::mem::swap(&mut self.tree, &mut quiet);
            let share = if verdict == Solution::None { TURN } else { TURN / 8 };
            if let win @ Solution::Win(_) = self.go_on(attacking, MAX_PLIES, share) {
                return win;
            }
            quiet_goes_on = !self.tree.is_spent();
            std::mem::swap(&mut self.tree, &mut quiet);
        }
        verdict
    }

    fn fours(&mut self, scope: Scope, plies: u32, nodes: u64) -> Option<crate::fours::Win> {
        let before = self.fours.nodes;
        let win = self.fours.find(&mut self.board, scope, plies, nodes);
        self.count(self.fours.nodes - before);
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
