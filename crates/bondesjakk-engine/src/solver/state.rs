//! What the solver keeps while it works, and its budgets.

use bondesjakk_core::Cell;

use super::tree::{Reach, Tree};
use crate::Solution;
use crate::arena::Square;
use crate::board::Board;
use crate::eval::Evaluator;
use crate::fours::{Fours, Scope};
use crate::search::Clock;
use crate::search::history::History;
use crate::square_set::SquareSet;

/// The longest win looked for, in plies.
pub(super) const MAX_PLIES: u32 = 199;

/// The search for fours alone gets at most this many nodes before threes are let in.
pub(super) const FOURS_FIRST_NODES: u64 = 600_000;

/// The nodes for one search for fours inside the proof.
pub(super) const INNER_NODES: u64 = 600;

/// The same where it is only a short cut, since the proof tries the fours anyway.
pub(super) const SHORT_NODES: u64 = 40;

/// The work in one share of a turn.
const TURN: u64 = 10_000;

/// The reaches that are tried when any move is allowed, and the shares of the work that they get.
/// Threats alone are far quicker to prove. What one reach proves, the wider ones need not.
const SHARES: [(Reach, u64); 5] = [
    (Reach::THREATS, 16),
    (Reach { rare: true, quiet_moves: 0 }, 3),
    (Reach { rare: false, quiet_moves: 1 }, 4),
    (Reach { rare: false, quiet_moves: 2 }, 2),
    (Reach { rare: false, quiet_moves: 4 }, 1),
];

pub(super) struct Solver<'a> {
    pub(super) board: Board,
    pub(super) evaluator: Evaluator,
    pub(super) fours: Fours,
    pub(super) clock: Clock<'a>,
    pub(super) history: History,
    pub(super) marks_at_root: usize,
    pub(super) tree: Tree,
    /// Scratch.
    pub(super) squares: SquareSet,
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

    /// With no square it is a pass.
    pub(super) fn play(&mut self, square: Option<Square>) {
        self.count(1);
        match square {
            Some(square) => self.board.play(square),
            None => self.board.pass(),
        }
    }

    pub(super) fn undo(&mut self, square: Option<Square>) {
        match square {
            Some(_) => self.board.undo(),
            None => self.board.pass(),
        }
    }

    pub(super) fn is_at_root(&self) -> bool {
        self.board.marks().len() == self.marks_at_root
    }

    /// Spends at most `work` more on the proof with this reach.
    pub(super) fn go_on(
        &mut self,
        attacking: bool,
        plies: u32,
        reach: Reach,
        work: u64,
    ) -> Solution {
        self.pause_at = self.work.saturating_add(work);
        let root = self.node(attacking, plies, reach);
        match self.prove(root, plies) {
            Some(true) => self.line(root, plies).map_or(Solution::Unknown, Solution::Win),
            Some(false) => Solution::None,
            None => Solution::Unknown,
        }
    }

    /// The reaches take turns, and each drops out when it is refuted.
    pub(super) fn by_any_moves(&mut self, attacking: bool) -> Solution {
        let mut turns = SHARES.to_vec();
        while !turns.is_empty() {
            for (reach, share) in turns.clone() {
                match self.go_on(attacking, MAX_PLIES, reach, share * TURN) {
                    Solution::None => turns.retain(|&(other, _)| other != reach),
                    Solution::Unknown if self.tree.is_full() => {
                        if !self.make_room() {
                            return Solution::Unknown;
                        }
                    }
                    // Not paused: a limit has been reached.
                    Solution::Unknown if self.work < self.pause_at => return Solution::Unknown,
                    Solution::Unknown => {}
                    win @ Solution::Win(_) => return win,
                }
            }
        }
        Solution::None
    }

    /// Whether the proof can go on. A line that could not be played out has left the root.
    fn make_room(&mut self) -> bool {
        let reaches = SHARES.map(|(reach, _)| reach);
        self.is_at_root()
            && !self.clock.has_expired()
            && self.tree.thin_out(self.board.key(), &reaches)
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
