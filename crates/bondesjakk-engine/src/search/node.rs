//! One node of the search, up to the point where its moves are tried.

use super::corrections::Slots;
use super::score::{self, win_at};
use super::searcher::{MAX_PLY, Searcher};
use super::table::TableEntry;
use crate::arena::Square;
use crate::board::Few;
use crate::lines::threat::FIVE;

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
    /// The evaluation's, as in an [`Estimate`](crate::eval::Estimate).
    pub uncertainty: f32,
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
            uncertainty: 0.0,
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
            uncertainty: 0.0,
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
        } else if let Some(win) = self.quick_win() {
            return win_at(node.ply + win.plies);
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
            if entry.score >= node.beta {
                self.killers[node.ply] = entry.square;
            }
            return entry.score;
        }
        let (evaluation, slots, tuning) = (self.evaluate(), Slots::of(&self.board), self.tuning);
        let mut estimate = evaluation + self.corrections.correction(slots, tuning.corrections());
        let corrected = estimate;
        if node.depth <= 0.0 {
            return self.leaf(node, estimate);
        }
        node.uncertainty = self.opinion().uncertainty();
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
            let weight = tuning.error_weight + tuning.error_weight_a_ply * node.depth;
            self.corrections.note(slots, score - evaluation, weight);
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
