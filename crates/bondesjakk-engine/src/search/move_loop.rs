//! Trying a node's moves: their order, how many, and how deep.

use super::node::Node;
use super::opinions::rough_ln;
use super::score::{self, INFINITE, win_at};
use super::searcher::Searcher;
use super::table::TableEntry;
use crate::arena::Square;
use crate::lines::threat::{FOUR, OPEN_FOUR, THREE};

/// Every move uses up some depth, so that every line ends.
const LEAST_COST: f32 = 0.1;

/// How far a node has come through its moves.
struct Progress {
    /// Where the node's moves begin in the searcher's list, and the next one to try.
    first: usize,
    next: Option<usize>,
    top_logit: f32,
    tried: usize,
    best: i32,
    best_square: Option<Square>,
    /// Whether there are moves that were not tried, and not known to lose at once.
    pruned: bool,
}

impl Searcher<'_> {
    pub(super) fn try_moves(&mut self, mut node: Node, stored: Option<TableEntry>) -> i32 {
        let (original, first) = (node, self.moves.len());
        let mut progress = Progress {
            first,
            next: None,
            top_logit: 0.0,
            tried: 0,
            best: -INFINITE,
            best_square: None,
            pruned: false,
        };
        let hinted =
            stored.and_then(|entry| entry.square).filter(|&square| self.board.is_free(square));
        let mut hint = hinted;
        let extra_cost = self.extra_cost(node);
        while let Some((square, gap)) = hint
            .take()
            .map(|square| (square, 0.0))
            .or_else(|| self.next_move(node, hinted, &mut progress))
        {
            if !self.board.is_legal(square) {
                continue;
            }
            let mut depth = node.depth - (self.cost(square) + extra_cost).max(LEAST_COST);
            if let Some(entry) = stored.filter(|_| Some(square) == hinted) {
                match self.extension(node, entry) {
                    Ok(extension) => depth += extension,
                    Err(cutoff) => return cutoff,
                }
            }
            let score = self.try_move(node, square, depth, progress.tried, gap);
            if self.clock.has_expired() {
                self.moves.truncate(first);
                return 0;
            }
            progress.tried += 1;
            progress.best = progress.best.max(score);
            if score > node.alpha {
                progress.best_square = Some(square);
                self.extend_line(original, square);
                if score >= node.beta {
                    self.reward(node, square, first..progress.next.unwrap_or(first));
                    break;
                }
                node.alpha = score;
            }
        }
        self.moves.truncate(first);
        self.conclude(original, &progress, hinted)
    }

    fn conclude(&mut self, node: Node, progress: &Progress, hinted: Option<Square>) -> i32 {
        let best = match progress.best {
            _ if progress.tried == 0 && node.without.is_some() => node.alpha,
            _ if progress.tried == 0 && progress.pruned => self.evaluate(),
            _ if progress.tried == 0 => -win_at(node.ply + 4),
            best if progress.pruned && best < node.beta => score::unproved(best),
            best => best,
        };
        if node.without.is_none() {
            let (square, score) =
                (progress.best_square.or(hinted), score::shifted(best, node.ply as i32));
            let entry = TableEntry {
                square,
                score,
                depth: node.depth,
                at_least: best > node.alpha,
                at_most: best < node.beta,
            };
            self.table.put(self.board.key(), entry, self.tuning.depth_kept);
        }
        best
    }

    /// The best-looking move left, and how much worse it looks than the very best.
    #[inline]
    fn next_move(
        &mut self,
        node: Node,
        hinted: Option<Square>,
        progress: &mut Progress,
    ) -> Option<(Square, f32)> {
        let tuning = self.tuning;
        let lost = score::is_lost(progress.best);
        let allowed = (tuning.moves + tuning.moves_a_ply * node.depth)
            * (1.0 + tuning.moves_by_trend * node.trend)
            * if lost { tuning.moves_when_lost } else { 1.0 };
        let widest_gap = (tuning.gap
            + tuning.gap_a_ply * node.depth
            + tuning.gap_by_uncertainty * node.uncertainty)
            .max(0.0);
        loop {
            if progress.next.is_none() {
                progress.pruned = !self.list_moves(node);
            }
            let next = progress.next.unwrap_or(progress.first);
            let left = &mut self.moves[next..];
            let mut top = (0, left.first()?.logit);
            if progress.tried > 0 && progress.tried as f32 >= allowed {
                progress.pruned = true;
                return None;
            }
            // The square where the opponent has just refuted a move is worth taking first.
            let refutation = self.killers[node.ply + 1].filter(|_| progress.tried > 0);
            for (index, candidate) in left.iter().enumerate() {
                let bonus =
                    if Some(candidate.square) == refutation { tuning.refutation } else { 0.0 };
                if candidate.logit + bonus > top.1 {
                    top = (index, candidate.logit + bonus);
                }
            }
            left.swap(0, top.0);
            progress.next = Some(next + 1);
            if next == progress.first {
                progress.top_logit = top.1;
            }
            let (square, gap) = (left[0].square, (progress.top_logit - top.1).max(0.0));
            if !lost && gap > widest_gap {
                progress.pruned = true;
                return None;
            } else if Some(square) != hinted && Some(square) != node.without {
                return Some((square, gap));
            }
        }
    }

    /// The depth that a move uses up.
    #[inline]
    pub(super) fn cost(&self, square: Square) -> f32 {
        let mover = self.board.to_move();
        match self.board.flags(square, mover) {
            flags if flags & FOUR != 0 => self.tuning.four_cost,
            _ if self.board.has(mover.opponent(), OPEN_FOUR) => self.tuning.answer_cost,
            flags if flags & THREE != 0 => self.tuning.three_cost,
            _ => self.tuning.quiet_cost,
        }
    }

    /// What more all of a node's moves cost: where many look equally good, where the evaluation is
    /// sure, and where it is well above the window.
    fn extra_cost(&mut self, node: Node) -> f32 {
        const USUAL_DOUBT: f32 = 0.9;
        let tuning = self.tuning;
        let by_window = if node.is_main_line() {
            tuning.cost_on_main_line
        } else {
            tuning.cost_by_lead * (-node.deficit).max(0.0)
        };
        tuning.cost_by_doubt * (self.opinion_with_moves().doubt() - USUAL_DOUBT)
            - tuning.cost_by_sureness * node.uncertainty
            + by_window
    }

    /// Extra depth for the stored move if no other comes near it; or a cutoff, if another also
    /// reaches beta.
    fn extension(&mut self, node: Node, entry: TableEntry) -> Result<f32, i32> {
        let tuning = self.tuning;
        let trusted =
            entry.at_least && entry.depth >= node.depth - 3.0 && !score::is_decided(entry.score);
        if !trusted || node.depth < tuning.singular_from || node.ply as f32 > 2.0 * self.root_depth
        {
            return Ok(0.0);
        }
        let bar = entry.score - (tuning.singular_margin_a_ply * node.depth) as i32;
        let others = self.try_moves(
            Node {
                alpha: bar - 1,
                beta: bar,
                depth: node.depth / 2.0,
                without: entry.square,
                ..node
            },
            None,
        );
        match others < bar {
            true => Ok(tuning.singular_extension),
            false if bar >= node.beta => Err(bar),
            false if entry.score >= node.beta => Ok(-tuning.rival_reduction),
            false => Ok(0.0),
        }
    }

    /// Searches a later move shallowly and narrowly first, and in full only if it holds up.
    pub(super) fn try_move(
        &mut self,
        node: Node,
        square: Square,
        depth: f32,
        order: usize,
        gap: f32,
    ) -> i32 {
        self.play(square);
        let mut score = INFINITE;
        if order > 0 {
            let tuning = self.tuning;
            let reduction = tuning.reduction
                + tuning.reduction_by_order * rough_ln(node.depth) * rough_ln(order as f32 + 1.0)
                + tuning.reduction_by_gap * gap
                - tuning.reduction_by_trend * node.trend
                + tuning.reduction_by_deficit * node.deficit
                + if node.cutting { tuning.reduction_when_cutting } else { 0.0 }
                - if node.is_main_line() { tuning.reduction_spared_on_main_line } else { 0.0 };
            if reduction > 0.3 && depth > 0.0 {
                score = -self.search(node.scout(depth - reduction, true));
            }
            if score > node.alpha {
                score = -self.search(node.scout(depth, !node.cutting));
            }
        }
        if order == 0 || (score > node.alpha && node.is_main_line()) {
            score = -self.search(node.child(depth));
        }
        self.board.undo();
        score
    }
}
