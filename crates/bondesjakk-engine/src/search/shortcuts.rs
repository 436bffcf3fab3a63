//! Scores for nodes whose moves need not be tried.

use super::node::Node;
use super::opinions::rough_exp;
use super::score::{self, win_at};
use super::searcher::Searcher;
use super::table::TableEntry;
use crate::fours::Scope;
use crate::lines::threat::{DOUBLE_THREE, FOUR, FOUR_THREE, OPEN_FOUR};

/// Limits for the search for fours at a leaf.
const LEAF_PLIES: u32 = 25;
const LEAF_NODES: u64 = 200;

/// A win that the flags alone show.
pub(super) struct QuickWin {
    pub plies: usize,
    /// The squares that begin it have one of these.
    pub flags: u8,
}

impl Searcher<'_> {
    /// The opponent must have no five.
    #[inline]
    pub(super) fn quick_win(&mut self) -> Option<QuickWin> {
        let (mover, rules) = (self.board.to_move(), self.board.rules());
        if self.board.open_four().is_some() {
            return Some(QuickWin { plies: 3, flags: OPEN_FOUR });
        }
        let double_threat =
            self.board.has(mover, FOUR_THREE) || self.board.has(mover, DOUBLE_THREE);
        (double_threat
            && !self.board.has(mover.opponent(), FOUR)
            && !rules.restricts(mover)
            && self.board.free_count() >= 5)
            .then_some(QuickWin { plies: 5, flags: FOUR_THREE | DOUBLE_THREE })
    }

    /// The evaluation, unless fours win.
    pub(super) fn leaf(&mut self, node: Node, evaluation: i32) -> i32 {
        if evaluation >= node.beta || !self.board.has(self.board.to_move(), FOUR) {
            return evaluation;
        }
        let before = self.fours.nodes;
        let win = self.fours.find(&mut self.board, Scope::Promising, LEAF_PLIES, LEAF_NODES);
        self.clock.count(self.fours.nodes - before);
        let Some(win) = win else { return evaluation };
        self.killers[node.ply] = Some(win.first);
        let score = win_at(win.plies as usize);
        self.table.put(
            self.board.key(),
            TableEntry {
                square: Some(win.first),
                score,
                depth: 0.0,
                at_least: true,
                at_most: false,
            },
            f32::INFINITY,
        );
        win_at(node.ply + win.plies as usize)
    }

    /// A score for a node whose estimate is too far from the window to need a full search.
    pub(super) fn shortcut(&mut self, node: Node, estimate: i32) -> Option<i32> {
        if node.is_main_line()
            || node.without.is_some()
            || score::is_decided(estimate)
            || score::is_decided(node.beta)
        {
            return None;
        }
        let (tuning, lead) = (self.tuning, (estimate - node.beta) as f32);
        let threatened = self.board.has(self.board.to_move().opponent(), OPEN_FOUR);
        let surplus = tuning.surplus + tuning.surplus_a_ply * node.depth
            - tuning.surplus_by_trend * node.trend
            + if threatened { tuning.surplus_when_threatened } else { 0.0 };
        let deficit = tuning.deficit
            + tuning.deficit_a_ply * node.depth
            + if self.board.has(self.board.to_move(), FOUR) {
                tuning.deficit_with_fours
            } else {
                0.0
            };
        let widened = |by: f32| rough_exp(by * node.uncertainty);
        if -lead > deficit * widened(tuning.deficit_by_uncertainty) {
            return Some(self.leaf(node, estimate));
        } else if lead > surplus * widened(tuning.surplus_by_uncertainty) {
            return Some((estimate + node.beta) / 2);
        }
        if node.may_pass && !threatened && lead >= tuning.pass_margin && node.depth >= 2.0 {
            let depth =
                node.depth - tuning.pass_reduction - tuning.pass_reduction_a_ply * node.depth;
            self.board.pass();
            let score = -self.search(Node { may_pass: false, ..node.child(depth) });
            self.board.pass();
            return (score >= node.beta).then_some(if score::is_decided(score) {
                node.beta
            } else {
                score
            });
        }
        None
    }
}
