//! What the solver keeps while it works, and its budgets.

use bondesjakk_core::Cell;

use super::tree::{Reach, Tree};
use crate::Solution;
use crate::board::Board;
use crate::eval::Evaluator;
use crate::fours::{Fours, Scope};
use crate::search::Clock;
use crate::search::history::History;

/// The longest win looked for, in plies.
pub(super) const MAX_PLIES: u32 = 199;

/// The search for fours alone gets at most this many nodes before threes are let in.
pub(super) const FOURS_FIRST_NODES: u64 = 600_000;

/// The nodes for one search for fours inside the proof.
pub(super) const INNER_NODES: u64 = 600;

/// The same where it is only a short cut, since the proof tries the fours anyway.
pub(super) const SHORT_NODES: u64 = 40;

/// The work that threats get before quiet moves have their turn.
pub(super) const TURN: u64 = 400_000;

pub(super) struct Solver<'a> {
    pub(super) board: Board,
    pub(super) evaluator: Evaluator,
    pub(super) fours: Fours,
    pub(super) clock: Clock<'a>,
    pub(super) history: History,
    pub(super) marks_at_root: usize,
    pub(super) tree: Tree,
    /// In moves made.
    pub(super) work: u64,
    pub(super) pause_at: u64,
}

impl Solver<'_> {
    pub(super) fn count(&mut self, work: u64) {
        self.work += work;
        self.clock.count(work);
    }

    pub(super) fn must_pause(&self) -> bool {
        self.work >= self.pause_at || self.clock.has_expired() || self.tree.is_full()
    }

    /// Spends at most `work` more on the tree's proof.
    pub(super) fn go_on(&mut self, attacking: bool, plies: u32, work: u64) -> Solution {
        self.pause_at = self.work.saturating_add(work);
        match self.prove(attacking, plies) {
            Some(true) => self.line(attacking, plies).map_or(Solution::Unknown, Solution::Win),
            Some(false) => Solution::None,
            None => Solution::Unknown,
        }
    }

    /// Threats alone are far quicker to prove, so they get a tree of their own and most of the time.
    pub(super) fn by_any_moves(&mut self, attacking: bool, mut quiet: Tree) -> Solution {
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

    pub(super) fn fours(
        &mut self,
        scope: Scope,
        plies: u32,
        nodes: u64,
    ) -> Option<crate::fours::Win> {
        let before = self.fours.nodes;
        let win = self.fours.find(&mut self.board, scope, plies, nodes);
        self.count(self.fours.nodes - before);
        win
    }

    /// Tries every order of fours, in slices so that the clock is heard. Each slice starts over,
    /// but skips what the earlier ones have refuted.
    pub(super) fn by_fours_alone(&mut self, plies: u32, nodes: u64) -> Option<Vec<Cell>> {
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
