//! The move, or the pair of moves, that leaves the game most even.

use bondesjakk_core::{Cell, Game, Mark};
use bondesjakk_engine::{AnalysisRequest, Limits, ProgramError, Stop};
use club::{Move, Position, Stage};

use super::analyst::Analyst;
use super::budget::{Budget, rounds};
use super::opening_rule::{candidates, marks_in_zones};
use super::squares::{after, near_marks};
use super::symmetry::Symmetries;

/// An even move is often a weak one, far from the others.
const REACH: i32 = 4;
const REACH_OF_PAIRS: i32 = 3;
/// So many first marks are tried with every second one.
const FIRST_MARKS: usize = 8;
/// Pairs run to hundreds, so each gets this many times fewer nodes in a round. Otherwise the first
/// look would use up a short budget, and the answer would be whichever pair it misjudged as even.
const PAIR_ECONOMY: u64 = 4;
/// Each round keeps one candidate in so many.
const THINNING: usize = 3;
/// The most that get past the first round.
const MOST_SURVIVORS: usize = 60;
/// So many more than were asked for stay to the end, since values drift with depth.
const SPARE_FINALISTS: usize = 7;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BalanceRequest {
    /// Whether to place two marks, one for each side, and not one.
    pub is_pair: bool,
    /// How many candidates to give.
    pub count: usize,
    /// The chance for X to aim at.
    pub target: f32,
}

impl BalanceRequest {
    /// Five candidates for an even game: pairs where the player has two marks to place before a
    /// swap, or may choose to.
    pub fn at(position: &Position) -> Self {
        let is_pair = matches!(
            position.stage(),
            Some(
                Stage::Place { before_choice: 2, .. }
                    | Stage::ChooseSide { or: Some(Move::PlaceTwo) }
            )
        );
        Self { is_pair, count: 5, target: 0.5 }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct EvenMoves {
    /// One mark or two, in the order of play.
    pub moves: Vec<Cell>,
    /// X's expected result after them, by the marks alone: offers that follow are not allowed for.
    pub chance_of_x: f32,
    pub depth: u32,
}

/// The most even first, with a report after each round. No two are mirrors, and all keep to an
/// opening rule's zones. Our engine always makes the first, quick choice among the hundreds.
pub fn balance(
    analyst: &mut Analyst,
    game: &club::Game,
    request: BalanceRequest,
    limits: Limits,
    stop: &Stop,
    mut report: impl FnMut(Vec<EvenMoves>),
) -> Result<Vec<EvenMoves>, ProgramError> {
    let board = club::board_line(game);
    let mut search = Search { analyst, board, request, budget: Budget::new(limits, stop) };
    let mut field = search.candidates(game.position())?;
    let mut best = Vec::new();
    let economy = if request.is_pair { PAIR_ECONOMY } else { 1 };
    for (round, nodes) in rounds().map(|nodes| nodes / economy).enumerate() {
        let rated = search.rate(&field, round, nodes)?;
        let is_whole = rated.len() == field.len();
        // The most even go first, so even a part of a round may be worth more than the last.
        let is_better = is_whole || round <= 1 || rated.len() >= field.len().div_ceil(2);
        if is_better && !rated.is_empty() && (round > 0 || search.analyst.is_own()) {
            best = rated.iter().take(request.count).cloned().collect();
            report(best.clone());
        }
        let depth = rated.iter().map(|rated| rated.depth).min().unwrap_or(0);
        if rated.is_empty() || (round > 0 && (!is_whole || search.budget.is_deep_enough(depth))) {
            break;
        }
        let finalists = request.count.saturating_add(SPARE_FINALISTS);
        let survivors = (rated.len() / THINNING).min(MOST_SURVIVORS).max(finalists);
        field = rated.into_iter().take(survivors).map(|rated| rated.moves).collect();
    }
    Ok(best)
}

struct Search<'a> {
    analyst: &'a mut Analyst,
    board: Game,
    request: BalanceRequest,
    budget: Budget,
}

impl Search<'_> {
    fn candidates(&mut self, position: &Position) -> Result<Vec<Vec<Cell>>, ProgramError> {
        let reach = if self.request.is_pair { REACH_OF_PAIRS } else { REACH };
        let squares = candidates(position, &self.board, reach);
        let distinct = Symmetries::of_board(position.board()).distinct(squares).0;
        let singles: Vec<_> = distinct.into_iter().map(|cell| vec![cell]).collect();
        if !self.request.is_pair {
            return Ok(singles);
        }
        let mut firsts = self.rate(&singles, 0, rounds().next().unwrap_or(1))?;
        // The second mark can give away an edge, but cannot make up for a lack of one.
        let second_is_x = position.board().to_move() == Mark::O;
        firsts.sort_by_key(|first| (first.chance_of_x >= self.request.target) != second_is_x);
        let mut pairs = Vec::new();
        for first in firsts.into_iter().take(FIRST_MARKS) {
            let Some(next) = after(&self.board, &first.moves) else { continue };
            let seconds = near_marks(&next, reach);
            let seconds = Symmetries::of_board(next.position()).distinct(seconds).0;
            pairs.extend(seconds.into_iter().map(|second| vec![first.moves[0], second]));
        }
        pairs.retain(|pair| marks_in_zones(position, pair) == pair.len());
        Ok(pairs)
    }

    /// As many as the budget allows, the most even first. Moves that end the game count as far from even.
    fn rate(
        &mut self,
        field: &[Vec<Cell>],
        round: usize,
        nodes: u64,
    ) -> Result<Vec<EvenMoves>, ProgramError> {
        let mut rated = Vec::new();
        for moves in field {
            // However short the time, every single mark gets its first look, and the best few a second.
            let is_needed = (round == 0 && moves.len() == 1)
                || (round <= 1 && rated.len() < self.request.count);
            let Some(stop) = self.budget.spend(nodes, is_needed) else { break };
            let Some(next) = after(&self.board, moves) else { continue };
            let best = AnalysisRequest::best(1);
            let found = match round {
                0 => self.analyst.own_estimate(&next, &best, nodes, &stop),
                _ => self.analyst.estimate(&next, &best, nodes, &stop)?,
            };
            if stop.is_set() {
                break;
            }
            let (position, for_mover) = (next.position(), found.lines.first());
            let for_mover = match position.outcome().map(|outcome| outcome.winner()) {
                Some(Some(_)) => 0.0,
                _ => for_mover.map_or(0.5, |best| best.outlook.chance()),
            };
            let chance_of_x =
                if position.to_move() == Mark::X { for_mover } else { 1.0 - for_mover };
            rated.push(EvenMoves { moves: moves.clone(), chance_of_x, depth: found.depth });
        }
        let miss = |rated: &EvenMoves| (rated.chance_of_x - self.request.target).abs();
        rated.sort_by(|a, b| miss(a).total_cmp(&miss(b)));
        Ok(rated)
    }
}
