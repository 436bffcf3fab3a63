//! The iterations, each a ply deeper than the last.

use std::cmp::Reverse;

use super::node::Node;
use super::score::{self, INFINITE};
use super::searcher::Searcher;
use crate::arena::Square;
use crate::eval::Candidate;

/// Iterations that must agree on a win or a loss before the search ends early.
const PROVED_ITERATIONS: u32 = 3;
const LIKELY_ITERATIONS: u32 = 12;

#[derive(Debug, Clone)]
pub struct RootMove {
    /// The move, and the play that is expected after it.
    pub line: Vec<Square>,
    pub score: i32,
    gap: f32,
}

/// What a search has found so far.
#[derive(Debug, Clone)]
pub struct Finding {
    /// The best first.
    pub moves: Vec<RootMove>,
    pub depth: u32,
    pub nodes: u64,
}

impl Searcher<'_> {
    /// Finds the best `wanted` of `candidates`, which must be legal and not empty.
    pub fn run(
        &mut self,
        mut candidates: Vec<Candidate>,
        wanted: usize,
        max_depth: u32,
        report: &mut dyn FnMut(&Finding),
    ) -> Finding {
        self.evaluator.rate(&self.board, &mut candidates);
        self.favour_quick_wins(&mut candidates);
        candidates.sort_by(|a, b| b.logit.total_cmp(&a.logit));
        let (top, score) = (candidates[0].logit, self.evaluate());
        self.evaluations[0] = Some(score);
        let mut moves: Vec<_> = candidates
            .iter()
            .map(|candidate| RootMove {
                line: vec![candidate.square],
                score,
                gap: top - candidate.logit,
            })
            .collect();
        let wanted = wanted.clamp(1, moves.len());
        let mut finding = Finding { moves: moves[..wanted].to_vec(), depth: 0, nodes: 0 };
        let mut agreeing = 0;
        for depth in 1..=max_depth {
            self.root_depth = depth as f32;
            for rank in 0..wanted {
                self.find_best(&mut moves[rank..]);
            }
            if self.clock.has_expired() {
                // An unfinished iteration has only changed the order for a move that proved better.
                if wanted == 1 {
                    finding.moves = moves[..1].to_vec();
                }
                break;
            }
            moves[..wanted].sort_by_key(|root| Reverse(root.score));
            finding = Finding { moves: moves[..wanted].to_vec(), depth, nodes: self.clock.look() };
            report(&finding);
            let all = |test: fn(i32) -> bool| finding.moves.iter().all(|root| test(root.score));
            agreeing = if all(score::is_decided) { agreeing + 1 } else { 0 };
            if agreeing >= if all(score::is_proved) { PROVED_ITERATIONS } else { LIKELY_ITERATIONS }
            {
                break;
            }
        }
        finding.nodes = self.clock.look();
        finding
    }

    /// No other node chooses a move where the flags show a win, so the network has not learnt to.
    fn favour_quick_wins(&mut self, candidates: &mut [Candidate]) {
        let Some(win) = self.quick_win() else { return };
        let top = candidates.iter().map(|candidate| candidate.logit).fold(f32::MIN, f32::max);
        for candidate in candidates {
            if self.board.flags(candidate.square, self.board.to_move()) & win.flags != 0 {
                candidate.logit = top + 1.0;
            }
        }
    }

    /// Brings the best move to the front, searching in a window that widens until it holds the score.
    fn find_best(&mut self, moves: &mut [RootMove]) {
        let expected = moves[0].score;
        let mut margin = if self.root_depth < 4.0 || score::is_decided(expected) {
            2 * INFINITE
        } else {
            self.tuning.window as i32 + expected.abs() / 8
        };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        let mut depth = self.root_depth;
        loop {
            let best = self
                .try_root_moves(moves, Node::root(alpha.max(-INFINITE), beta.min(INFINITE), depth));
            margin = if score::is_decided(best) { 2 * INFINITE } else { 2 * margin.max(4) };
            if self.clock.has_expired() {
                return;
            } else if best <= alpha {
                (alpha, depth) = (best - margin, self.root_depth);
            } else if best >= beta {
                (beta, depth) = (best + margin, (depth - 1.0).max(self.root_depth / 2.0));
            } else {
                return;
            }
        }
    }

    fn try_root_moves(&mut self, moves: &mut [RootMove], mut node: Node) -> i32 {
        let (whole, tuning) = (node, self.tuning);
        let mut best = -INFINITE;
        for order in 0..moves.len() {
            let (square, gap) = (moves[order].line[0], moves[order].gap);
            if !score::is_lost(best) && gap > 2.0 + tuning.gap + tuning.gap_a_ply * node.depth {
                continue;
            }
            let score = self.try_move(node, square, node.depth - self.cost(square), order, gap);
            if self.clock.has_expired() {
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                self.extend_line(whole, square);
                (moves[order].line, moves[order].score) = (self.lines[0].clone(), score);
                // A move that has once been best is no longer a long shot.
                moves[order].gap = gap.min(1.0);
                moves[..=order].rotate_right(1);
                if score >= node.beta {
                    break;
                }
                node.alpha = score;
            }
        }
        best
    }
}
