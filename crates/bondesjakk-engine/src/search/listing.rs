//! Which moves a node chooses among, and how good each looks.

use super::moves;
use super::node::Node;
use super::opinions::Opinion;
use super::searcher::Searcher;
use crate::lines::threat::{BUILDS, JOINS};

/// With fewer squares than this that build something, all that join a mark are rated.
const FEW_SQUARES: usize = 8;

impl Searcher<'_> {
    /// Adds the node's moves to the searcher's list, and says whether all others lose at once.
    pub(super) fn list_moves(&mut self, node: Node) -> bool {
        let first = self.moves.len();
        let opinion = *self.opinion_with_moves();
        let is_forced = if opinion.is_forced() || node.depth < self.tuning.all_squares_from {
            // Once in some hours of search, the opinion is another position's.
            self.moves.extend(opinion.moves().filter(|kept| self.board.is_free(kept.square)));
            opinion.is_forced()
        } else {
            self.rate_moves(JOINS)
        };
        self.adjust_logits(node, first);
        is_forced
    }

    pub(super) fn opinion_with_moves(&mut self) -> &Opinion {
        if !self.opinion().has_moves() {
            let first = self.moves.len();
            let is_forced = self.rate_moves(BUILDS);
            let mut opinion = *self.opinion();
            opinion.keep_moves(&self.moves[first..], is_forced, &mut self.move_order);
            *self.opinion() = opinion;
            self.moves.truncate(first);
        }
        self.opinion()
    }

    /// Adds the squares with a `wanted` flag, or else the forced ones, and says which it was.
    fn rate_moves(&mut self, wanted: u8) -> bool {
        let first = self.moves.len();
        let is_forced = moves::generate(&mut self.board, wanted, &mut self.moves);
        if !is_forced && self.moves.len() < first + FEW_SQUARES {
            self.moves.truncate(first);
            moves::generate(&mut self.board, JOINS, &mut self.moves);
        }
        // A foul can look so good that every legal move is pruned.
        if self.board.rules().restricts(self.board.to_move()) {
            let fouls = self.moves.extract_if(first.., |listed| self.board.is_foul(listed.square));
            fouls.for_each(drop);
        }
        if self.moves.len() > first + 1 {
            self.evaluator.rate(&self.board, &mut self.moves[first..]);
        }
        is_forced
    }
}
