//! Depth-first proof-number search.

use super::state::Solver;
use super::tree::{DONE, Numbers, Unlisted};
use crate::search::history::Context;

/// A node's numbers, and its most promising move.
struct Survey {
    numbers: Numbers,
    best: usize,
    /// The work that the next best move needs.
    second: u32,
}

impl Solver<'_> {
    /// Goes on with a root's proof. Whether the attacker wins; none if a limit came first.
    pub(super) fn prove(&mut self, root: usize, plies: u32) -> Option<bool> {
        self.deepen(root, plies, Numbers::UNBOUNDED);
        let root = &self.tree.nodes[root];
        root.is_settled().then(|| root.is_won())
    }

    /// Works on a node until one of its numbers reaches its bound.
    fn deepen(&mut self, index: usize, plies: u32, bounds: Numbers) {
        while !self.tree.nodes[index].is_settled() {
            let Survey { numbers, best, second } = self.update(index, plies);
            if self.tree.nodes[index].is_settled()
                || numbers.succeed >= bounds.succeed
                || numbers.fail >= bounds.fail
                || self.must_pause()
            {
                return;
            }
            let edge = self.tree.edges[best];
            // Some way past the runner-up, so that the search does not flit between two moves.
            let child_bounds = Numbers {
                succeed: bounds.fail - numbers.fail + self.tree.numbers(&edge).succeed,
                fail: edge.bound_after(bounds.succeed.min(second + second / 5 + 1)),
            };
            let child = self.descend(index, best, plies);
            match self.model_for(index).filter(|_| edge.child.is_none()) {
                Some(model) => drop(self.imitate(child, plies - 1, model)),
                None => self.deepen(child, plies - 1, child_bounds),
            }
            self.undo(edge.square());
        }
    }

    /// Makes one of a node's moves on the board, and gives the node that it leads to.
    pub(super) fn descend(&mut self, index: usize, edge: usize, plies: u32) -> usize {
        self.play(self.tree.edges[edge].square());
        if let Some(child) = self.tree.edges[edge].child {
            return child.get() as usize;
        }
        let parent = &self.tree.nodes[index];
        let child = self.node(!parent.attacking, plies - 1, parent.reach);
        self.tree.edges[edge] = self.tree.edges[edge].leading_to(child as u32);
        child
    }

    pub(super) fn refresh(&mut self, index: usize, plies: u32) {
        self.update(index, plies);
    }

    /// Works out an open node's numbers from its moves'. The board must have its position.
    fn update(&mut self, index: usize, plies: u32) -> Survey {
        let mut survey = self.survey(index);
        while survey.numbers.fail == 0
            && matches!(self.tree.nodes[index].unlisted, Unlisted::All | Unlisted::Others)
        {
            self.list_more_defences(index, plies);
            survey = self.survey(index);
        }
        self.tree.nodes[index].numbers = survey.numbers;
        if survey.numbers.succeed == 0 {
            self.remember_success(index, survey.best);
        }
        let node = &self.tree.nodes[index];
        if node.is_won() {
            let lengths = self.tree.children(index).map(|(_, child)| &self.tree.nodes[child]);
            let lengths = lengths.filter(|child| child.is_won()).map(|child| child.plies + 1);
            let length = if node.attacking { lengths.min() } else { lengths.max() };
            self.tree.nodes[index].plies = length.unwrap_or(0).max(node.plies);
        }
        survey
    }

    /// What has worked here is tried early elsewhere.
    fn remember_success(&mut self, index: usize, best: usize) {
        let (context, edges) = (Context::of(&self.board), self.tree.nodes[index].edges());
        for at in edges.clone().filter(|_| edges.len() > 1) {
            let edge = &self.tree.edges[at];
            if let Some(square) = edge.square().filter(|_| edge.child.is_some()) {
                self.history.credit(context, square, if at == best { 0.1 } else { -0.03 });
            }
        }
    }

    fn survey(&self, index: usize) -> Survey {
        let node = &self.tree.nodes[index];
        let (mut best, mut least, mut second) = (node.edges().start, DONE, DONE);
        let (mut sum, mut largest) = (0, 0);
        for at in node.edges() {
            let child = self.tree.numbers(&self.tree.edges[at]);
            if child.fail == 0 {
                return Survey { numbers: Numbers::SUCCEEDED, best: at, second };
            }
            sum += u64::from(child.succeed);
            largest = largest.max(u64::from(child.succeed));
            second = second.min(child.fail.max(least));
            if child.fail < least {
                (best, least) = (at, child.fail);
            }
        }
        if node.attacking {
            // Attacks in another order often meet again, and would be counted many times.
            sum = largest + (sum - largest) * 2 / 5;
        } else if sum > 0 {
            sum += u64::from(node.later_work);
        }
        let numbers = Numbers { succeed: least, fail: sum.min(u64::from(DONE) - 1) as u32 };
        Survey { numbers, best, second }
    }
}
