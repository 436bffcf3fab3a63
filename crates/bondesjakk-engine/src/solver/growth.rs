//! Adding a position to the tree.

use super::replies::Expansion;
use super::state::{SHORT_NODES, Solver};
use super::tree::{Edge, Node, Numbers, Reach, Unlisted};
use crate::eval::Candidate;
use crate::fours::Scope;

impl Solver<'_> {
    /// The node for the board's position.
    pub(super) fn node(&mut self, attacking: bool, plies: u32, reach: Reach) -> usize {
        if let Some(known) = self.tree.find(self.board.key(), reach) {
            return known;
        }
        let expansion =
            if attacking { self.attacks(plies, reach) } else { self.defences(plies, reach) };
        let first = self.tree.edges.len() as u32;
        let settled =
            |is_won| if is_won == attacking { Numbers::SUCCEEDED } else { Numbers::FAILED };
        let mut node = Node {
            numbers: Numbers { succeed: 1, fail: 1 },
            plies: 0,
            attacking,
            unlisted: Unlisted::None,
            reach,
            later_work: 0,
            edges: first..first,
        };
        match expansion {
            Expansion::Won(length) => (node.numbers, node.plies) = (settled(true), length as u16),
            Expansion::Refuted => node.numbers = settled(false),
            Expansion::Open { moves, at_least, unlisted } => {
                self.add_edges(moves, attacking, reach);
                (node.plies, node.unlisted) = (at_least as u16, unlisted);
            }
            Expansion::Quiet => {
                node.later_work = self.add_pass();
                node.unlisted = Unlisted::All;
                node.reach.quiet_moves = reach.quiet_moves.saturating_sub(1);
            }
        }
        node.edges.end = self.tree.edges.len() as u32;
        self.tree.add(self.board.key(), reach, node)
    }

    /// Adds defences to a node where all that are listed have lost.
    pub(super) fn list_more_defences(&mut self, index: usize, plies: u32) {
        let known = self.tree.nodes[index].edges();
        let (mut squares, mut unlisted) = (self.board.free_squares().collect(), Unlisted::Tried);
        if let (Unlisted::All, Some((pass, after))) =
            (self.tree.nodes[index].unlisted, self.tree.winning_move(index))
        {
            self.play(pass);
            let zone = self.zone_of_proof(after, plies - 1);
            self.undo(pass);
            squares = zone.squares;
            unlisted = if zone.is_unsure { Unlisted::Others } else { Unlisted::Tried };
        }
        let mut is_listed = vec![false; self.board.arena.len()];
        for square in self.tree.edges[known.clone()].iter().filter_map(Edge::square) {
            is_listed[square] = true;
        }
        let (mut others, mut longest) = (Vec::new(), self.tree.nodes[index].plies);
        for square in squares {
            if is_listed[square] || !self.board.is_legal(square) {
                continue;
            }
            self.play(Some(square));
            match self.fours(Scope::Promising, plies - 1, SHORT_NODES) {
                Some(win) => longest = longest.max(win.plies as u16 + 1),
                None => others.push(Candidate { square, logit: 0.0 }),
            }
            self.board.undo();
        }
        let mut edges = self.tree.nodes[index].edges.clone();
        if !others.is_empty() {
            edges.start = self.tree.edges.len() as u32;
            self.tree.edges.extend_from_within(known);
            self.add_edges(others, false, self.tree.nodes[index].reach);
            edges.end = self.tree.edges.len() as u32;
        }
        let node = &mut self.tree.nodes[index];
        (node.edges, node.plies, node.unlisted, node.later_work) = (edges, longest, unlisted, 0);
    }
}
