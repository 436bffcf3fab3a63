//! One node of the search, up to the point where its moves are tried.

use super::history::Context;
use super::score::{self, win_at};
use super::searcher::{MAX_PLY, Searcher};
use super::table::TableEntry;
use crate::arena::Square;
use crate::board::Few;
use crate::fours::Scope;
use crate::lines::threat::{DOUBLE_THREE, FIVE, FOUR, FOUR_THREE, OPEN_FOUR};

/// Limits for the search for fours at a leaf.
const LEAF_PLIES: u32 = 25;
const LEAF_NODES: u64 = 200;
/// The points that make a whole trend, and a whole deficit.
const TREND_POINTS: f32 = 150.0;
const DEFICIT_POINTS: f32 = 400.0;

#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: f32,
    pub ply: usize,
    /// Whether a move here is expected to reach beta.
    pub cutting: bool,
    /// A move to leave out, to see whether it is the only good one.
    pub without: Option<Square>,
    pub may_pass: bool,
    /// From -1 to 1: how the evaluation has changed since the same side last moved.
    pub trend: f32,
    /// From -1 to 1: how far the evaluation is below alpha.
    pub deficit: f32,
}

impl Node {
    pub fn root(alpha: i32, beta: i32, depth: f32) -> Self {
        Self {
            alpha,
            beta,
            depth,
            ply: 0,
            cutting: false,
            without: None,
            may_pass: false,
            trend: 0.0,
            deficit: 0.0,
        }
    }

    pub fn is_main_line(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The node after a move, with the whole window.
    pub fn child(&self, depth: f32) -> Self {
        let cutting = !self.is_main_line() && !self.cutting;
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            cutting,
            without: None,
            may_pass: true,
            trend: 0.0,
            deficit: 0.0,
        }
    }

    /// The node after a move, to find out only whether the move beats alpha.
    pub fn scout(&self, depth: f32, cutting: bool) -> Self {
        Self { alpha: -self.alpha - 1, cutting, ..self.child(depth) }
    }
}

impl Searcher<'_> {
    /// The result means nothing once the clock has expired.
    pub(super) fn search(&mut self, mut node: Node) -> i32 {
        self.lines[node.ply].clear();
        let mover = self.board.to_move();
        if self.board.has(mover, FIVE) {
            return win_at(node.ply + 1);
        } else if self.board.free_count() == 0 {
            return 0;
        } else if node.ply >= MAX_PLY {
            return self.evaluate();
        } else if let Some(blocks) = self.board.defences(FIVE) {
            return self.block(node, blocks);
        } else if let Some(plies) = self.quick_win() {
            return win_at(node.ply + plies);
        } else if node.alpha >= win_at(node.ply + 3) {
            return node.alpha;
        } else if node.beta <= -win_at(node.ply + 4) {
            return node.beta;
        }

        let stored = self.table.get(self.board.key()).filter(|_| node.without.is_none());
        let stored = stored.map(|entry| TableEntry {
            score: score::shifted(entry.score, -(node.ply as i32)),
            ..entry
        });
        if let Some(entry) = stored
            && !node.is_main_line()
            && (entry.depth + 0.125 >= node.depth
                || (score::is_proved(entry.score)
                    && (entry.score > 0) == (entry.score >= node.beta)))
            && (if entry.score >= node.beta { entry.at_least } else { entry.at_most })
        {
            return entry.score;
        }
        let (evaluation, context) = (self.evaluate(), Context::of(&self.board));
        let mut estimate =
            evaluation + (self.tuning.correction * self.history.usual_error(context)) as i32;
        let corrected = estimate;
        if node.depth <= 0.0 {
            return self.leaf(node, estimate);
        }
        self.evaluations[node.ply] = Some(corrected);
        let earlier = self.evaluations[..node.ply].iter().rev().skip(1).step_by(2).flatten().next();
        node.trend =
            ((corrected - earlier.unwrap_or(&corrected)) as f32 / TREND_POINTS).clamp(-1.0, 1.0);
        node.deficit = ((node.alpha - corrected) as f32 / DEFICIT_POINTS).clamp(-1.0, 1.0);
        if let Some(entry) = stored
            && (if entry.score > estimate { entry.at_least } else { entry.at_most })
        {
            estimate = entry.score;
        }
        if let Some(score) = self.shortcut(node, estimate) {
            return score;
        }
        if stored.is_none() && node.depth >= 4.0 && node.without.is_none() {
            node.depth -= self.tuning.unknown_reduction;
        }
        let score = self.try_moves(node, stored);
        // A bound says nothing about the error unless the estimate lies on its wrong side.
        let is_telling = if score > corrected { score > node.alpha } else { score < node.beta };
        if is_telling && !self.clock.has_expired() {
            self.history.note_error(context, score - evaluation, node.depth);
        }
        score
    }

    /// Blocking a four costs no depth.
    fn block(&mut self, mut node: Node, blocks: Few) -> i32 {
        self.evaluations[node.ply] = None;
        let mut best = -win_at(node.ply + 2);
        for square in blocks.iter() {
            if best < node.beta && self.board.is_legal(square) {
                node.alpha = node.alpha.max(best);
                self.play(square);
                let score = -self.search(node.child(node.depth));
                self.board.undo();
                if score > best {
                    best = score;
                    self.extend_line(node, square);
                }
            }
        }
        best
    }

    /// The plies to a win that the flags alone show. The opponent must have no five.
    #[inline]
    fn quick_win(&mut self) -> Option<usize> {
        let (mover, rules) = (self.board.to_move(), self.board.rules());
        if self.board.open_four().is_some() {
            return Some(3);
        }
        let double_threat =
            self.board.has(mover, FOUR_THREE) || self.board.has(mover, DOUBLE_THREE);
        (double_threat
            && !self.board.has(mover.opponent(), FOUR)
            && !rules.restricts(mover)
            && self.board.free_count() >= 5)
            .then_some(5)
    }

    fn leaf(&mut self, node: Node, evaluation: i32) -> i32 {
        if evaluation >= node.beta || !self.board.has(self.board.to_move(), FOUR) {
            return evaluation;
        }
        let before = self.fours.nodes;
        let win = self.fours.find(&mut self.board, Scope::Promising, LEAF_PLIES, LEAF_NODES);
        self.clock.count(self.fours.nodes - before);
        let Some(win) = win else { return evaluation };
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
    fn shortcut(&mut self, node: Node, estimate: i32) -> Option<i32> {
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
        if -lead > deficit {
            return Some(self.leaf(node, estimate));
        } else if lead > surplus {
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

    #[inline(always)]
    pub(super) fn play(&mut self, square: Square) {
        let key = self.board.key_after(square);
        self.table.prefetch(key);
        self.opinions.prefetch(key);
        self.clock.count(1);
        self.board.play(square);
    }

    /// Makes `square`, and the line found after it, this node's best line.
    pub(super) fn extend_line(&mut self, node: Node, square: Square) {
        if let (true, [here, after, ..]) = (node.is_main_line(), &mut self.lines[node.ply..]) {
            here.clear();
            here.push(square);
            here.extend_from_slice(after);
        }
    }
}
