//! Adding a position to the tree, with a guess at the work that each of its moves needs.

use super::replies::Expansion;
use super::state::{SHORT_NODES, Solver};
use super::tree::{Edge, Node, Numbers, Reach};
use crate::arena::Square;
use crate::eval::Candidate;
use crate::fours::Scope;
use crate::lines::Shape;
use crate::search::history::Context;

/// The work for a move that looks best in an even position.
const UNIT: f32 = 100.0;
/// In log-odds. The network knows games, and is too sure of itself in a composed problem.
const MAX_LEAD: f32 = 4.0;
const HISTORY_WEIGHTS: [f32; 3] = [1.5, 1.5, 0.75];
const SEQUEL_BONUS: f32 = 1.5;
/// How many of the best-looking moves are tried when any move is allowed.
const QUIET_MOVES: usize = 10;
/// What the network's opinion of a position costs, in moves made.
const EVALUATION_COST: u64 = 5;

impl Solver<'_> {
    /// The node for the board's position.
    pub(super) fn node(&mut self, attacking: bool, plies: u32) -> usize {
        if let Some(known) = self.tree.find(self.board.key()) {
            return known;
        }
        let expansion = if attacking { self.attacks(plies) } else { self.defences(plies) };
        let first = self.tree.edges.len() as u32;
        let settled =
            |is_won| if is_won == attacking { Numbers::SUCCEEDED } else { Numbers::FAILED };
        let (numbers, length, has_more) = match expansion {
            Expansion::Won(length) => (settled(true), length, false),
            Expansion::Refuted => (settled(false), 0, false),
            Expansion::Open { moves, at_least, has_more } => {
                self.add_edges(moves, attacking);
                (Numbers { succeed: 1, fail: 1 }, at_least, has_more)
            }
        };
        let edges = first..self.tree.edges.len() as u32;
        let node = Node { numbers, plies: length as u16, attacking, has_more, edges };
        self.tree.add(self.board.key(), node)
    }

    /// Adds the squares that were left out at first, but for those that lose to fours at once.
    pub(super) fn list_other_defences(&mut self, index: usize, plies: u32) {
        let known = self.tree.nodes[index].edges();
        let mut is_listed = vec![false; self.board.arena.len()];
        self.tree.edges[known.clone()]
            .iter()
            .for_each(|edge| is_listed[usize::from(edge.square)] = true);
        let squares: Vec<_> =
            self.board.free_squares().filter(|&square| !is_listed[square]).collect();
        let (mut others, mut longest) = (Vec::new(), self.tree.nodes[index].plies);
        for square in squares {
            if !self.board.is_legal(square) {
                continue;
            }
            self.count(1);
            self.board.play(square);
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
            self.add_edges(others, false);
            edges.end = self.tree.edges.len() as u32;
        }
        let node = &mut self.tree.nodes[index];
        (node.edges, node.plies, node.has_more) = (edges, longest, false);
    }

    fn add_edges(&mut self, mut moves: Vec<Candidate>, attacking: bool) {
        self.count(EVALUATION_COST);
        let lead = self.evaluator.value(&self.board).clamp(-MAX_LEAD, MAX_LEAD);
        self.evaluator.rate(&self.board, &mut moves);
        let context = Context::of(&self.board);
        let sequels = if attacking { self.sequels() } else { Vec::new() };
        for candidate in &mut moves {
            candidate.logit += self.history.bonus(context, candidate.square, HISTORY_WEIGHTS);
            if sequels.contains(&candidate.square) {
                candidate.logit += SEQUEL_BONUS;
            }
        }
        moves.sort_unstable_by(|a, b| b.logit.total_cmp(&a.logit));
        let is_quiet = self.tree.reach == Reach::QuietMoves;
        if is_quiet && attacking {
            moves.truncate(QUIET_MOVES);
        }
        let top = moves.first().map_or(0.0, |best| best.logit);
        let ease = (0.5 * lead).exp();
        self.tree.edges.extend(moves.iter().map(|candidate| {
            let gap = top - candidate.logit;
            let doubt = 1.0 + gap * (1.0 + 0.5 * gap);
            // Of the many answers to a quiet move, the unlikely ones are quickly refuted.
            let weight = if is_quiet { 1.0 / doubt } else { 1.0 };
            let guess =
                [ease * weight, doubt / ease].map(|work| (UNIT * work).sqrt().max(1.0) as u8);
            Edge { square: candidate.square as u16, guess, child: None }
        }));
    }

    /// The squares where the attacker makes at least a three with a mark placed in this attack.
    /// Any other threat could as well have been played earlier.
    fn sequels(&self) -> Vec<Square> {
        let (board, attacker) = (&self.board, self.board.to_move());
        let placed =
            board.marks()[self.marks_at_root..].iter().filter(|&&(_, mark)| mark == attacker);
        let lines = placed.flat_map(|&(square, _)| (0..4).map(move |line| (square, line)));
        let builds = |(square, line): (Square, usize)| {
            board
                .along(square, line)
                .filter(move |&other| board.shapes(other, attacker)[line] >= Shape::Three)
        };
        lines.flat_map(builds).collect()
    }
}
