//! What the search so far adds to the network's opinion of a node's moves.

use std::ops::Range;

use super::history::Context;
use super::node::Node;
use super::searcher::Searcher;
use crate::arena::Square;

/// A move that looks this much worse than the best is not looked up in the table.
const LOOKED_UP_GAP: f32 = 5.0;
/// A move that is known to end so many points below alpha has failed as badly as any.
const FAILURE_POINTS: f32 = 300.0;
/// The most that one cutoff changes a move's history.
const MAX_CREDIT: f32 = 0.3;

impl Searcher<'_> {
    /// The node's moves are those from `first` in the searcher's list.
    pub(super) fn adjust_logits(&mut self, node: Node, first: usize) {
        let (tuning, context) = (self.tuning, Context::of(&self.board));
        let weights = [tuning.history, tuning.answer_history, tuning.sequel_history];
        let killer = self.killers[node.ply];
        for candidate in &mut self.moves[first..] {
            candidate.logit += self.history.bonus(context, candidate.square, weights)
                + if Some(candidate.square) == killer { tuning.killer } else { 0.0 };
        }
        if node.depth >= tuning.look_up_from {
            self.look_up_moves(node, first);
        }
    }

    /// A move may have been searched before, less deep or with the marks placed in another order.
    fn look_up_moves(&mut self, node: Node, first: usize) {
        let moves = &mut self.moves[first..];
        let top = moves.iter().map(|candidate| candidate.logit).fold(f32::MIN, f32::max);
        let is_likely = |logit: f32| logit > top - LOOKED_UP_GAP;
        for candidate in moves.iter().filter(|candidate| is_likely(candidate.logit)) {
            self.table.prefetch(self.board.key_after(candidate.square));
        }
        for candidate in moves.iter_mut().filter(|candidate| is_likely(candidate.logit)) {
            let Some(entry) = self.table.get(self.board.key_after(candidate.square)) else {
                continue;
            };
            // The entry is for the opponent.
            let shortfall = (node.alpha + entry.score) as f32;
            if entry.at_most && shortfall < 0.0 {
                candidate.logit += self.tuning.known_success;
            } else if entry.at_least && shortfall > 0.0 {
                candidate.logit -=
                    self.tuning.known_failure * (shortfall / FAILURE_POINTS).min(1.0);
            }
        }
    }

    /// Remembers a move that reached beta, and those in `tried` that failed to before it.
    pub(super) fn reward(&mut self, node: Node, square: Square, tried: Range<usize>) {
        let context = Context::of(&self.board);
        let amount = (node.depth * self.tuning.credit_a_ply).min(MAX_CREDIT);
        for other in self.moves[tried].iter().filter(|other| other.square != square) {
            self.history.credit(context, other.square, -amount);
        }
        self.history.credit(context, square, amount);
        self.killers[node.ply] = Some(square);
    }
}
