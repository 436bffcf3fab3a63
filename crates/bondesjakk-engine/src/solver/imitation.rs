//! Most defences change nothing, and lose just as another did. Replaying that proof is far cheaper
//! than finding it again. The model only suggests moves, so a wrong one proves nothing false.

use super::state::Solver;
use crate::lines::threat::{FIVE, FOUR};

impl Solver<'_> {
    /// A node to copy, if another defence from `index` has lost already. The board stands after
    /// the new defence.
    pub(super) fn model_for(&self, index: usize) -> Option<usize> {
        if self.tree.nodes[index].attacking {
            return None;
        }
        let quickest = self.quickest_loss(index)?;
        // After a four and its block, the defender is where they were.
        Some(if self.board.has(self.board.to_move().opponent(), FIVE) { index } else { quickest })
    }

    /// Whether the model's moves win from this node too.
    pub(super) fn imitate(&mut self, index: usize, plies: u32, model: usize) -> bool {
        if !self.tree.nodes[index].is_settled() && !self.must_pause() {
            if self.tree.nodes[index].attacking {
                self.imitate_attack(index, plies, model);
            } else {
                self.imitate_defences(index, plies, model);
            }
        }
        self.tree.nodes[index].is_won()
    }

    fn imitate_attack(&mut self, index: usize, plies: u32, model: usize) {
        let mut edges = self.tree.nodes[index].edges();
        let next = if self.tree.nodes[model].attacking {
            self.tree.winning_move(model).and_then(|(square, after)| {
                Some((edges.find(|&at| self.tree.edges[at].square() == square)?, after))
            })
        } else {
            edges.next().map(|block| (block, model))
        };
        if let Some((edge, model)) = next {
            self.follow(index, edge, plies, model);
        }
        self.refresh(index, plies);
    }

    fn imitate_defences(&mut self, index: usize, plies: u32, model: usize) {
        let defender = self.board.to_move();
        let is_forced = self.board.has(defender.opponent(), FIVE);
        // Once more if the other defences have been listed meanwhile.
        while !self.tree.nodes[index].is_settled() {
            let all_lose = self.tree.nodes[index].edges().all(|edge| {
                let square = self.tree.edges[edge].square();
                let known = self
                    .tree
                    .children(model)
                    .find(|&(defence, child)| defence == square && self.tree.nodes[child].is_won());
                let is_four = !is_forced
                    && square.is_some_and(|square| self.board.flags(square, defender) & FOUR != 0);
                let next = match known {
                    Some((_, child)) => Some(child),
                    None if is_four => Some(model),
                    None => self.quickest_loss(model),
                };
                self.follow(index, edge, plies, next.unwrap_or(model))
            });
            self.refresh(index, plies);
            if !all_lose {
                break;
            }
        }
    }

    fn quickest_loss(&self, index: usize) -> Option<usize> {
        self.tree.winning_move(index).map(|(_, child)| child)
    }

    fn follow(&mut self, index: usize, edge: usize, plies: u32, model: usize) -> bool {
        let child = self.descend(index, edge, plies);
        let is_won = self.imitate(child, plies - 1, model);
        self.undo(self.tree.edges[edge].square());
        is_won
    }
}
