//! Every first move that wins, for a composer who wants a problem to have only one.

use std::time::{Duration, Instant};

use bondesjakk_core::{Cell, Position, Region};
use bondesjakk_engine::{Solution, Stop};

use super::exhaustive::{Allowance, Undecided};
use super::prover::{Prover, QUICK_MOVES, after, by_threats};

/// What each move gets in the first round. Every round gives four times as much as the last.
const FIRST_NODES: u64 = 20_000;
const ROUNDS: u32 = 10;

/// How a solution may win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Means {
    /// Every move is a four (VCF).
    Fours,
    /// The first move is a four, or threatens to win by fours (VCT).
    Threats,
}

/// What is known so far. A first move that is in neither list is no solution.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Solutions {
    /// For each first move that wins, a line from it to the five. The shortest come first.
    pub wins: Vec<Vec<Cell>>,
    /// The first moves that are neither proved nor refuted.
    pub undecided: Vec<Cell>,
}

/// Works until every first move is decided, `time` is up or `stop` is set. `report` hears of
/// each move that is decided.
pub fn every_solution(
    position: &Position,
    means: Means,
    time: Duration,
    stop: &Stop,
    mut report: impl FnMut(&Solutions),
) -> Solutions {
    let stop = Instant::now().checked_add(time).map_or(stop.clone(), |end| stop.or_at(end));
    let mut prover = Prover::new(&stop);
    let mut solutions =
        Solutions { wins: Vec::new(), undecided: first_moves(position, means, &prover) };
    report(&solutions);
    let mut refuted = Vec::new();
    for nodes in (0..ROUNDS).map(|round| FIRST_NODES << (2 * round)) {
        for first in solutions.undecided.clone() {
            let Some(next) = after(position, first).filter(|_| !stop.is_set()) else { continue };
            let Ok(rest) = rest_of_win(&next, means, nodes, &mut prover) else { continue };
            solutions.undecided.retain(|&cell| cell != first);
            match rest {
                Some(rest) => solutions.add(first, rest),
                None => refuted.push((first, next)),
            }
            report(&solutions);
        }
    }
    // Time that is left goes to the rare threats, which the solver tries last.
    for (first, next) in refuted {
        if means == Means::Threats
            && !stop.is_set()
            && next.outcome().is_none()
            && is_threat(&next, &prover)
            && let Some(rest) = prover.second_look(&next)
        {
            solutions.add(first, rest);
            report(&solutions);
        }
    }
    solutions
}

impl Solutions {
    fn add(&mut self, first: Cell, rest: Vec<Cell>) {
        self.wins.push([vec![first], rest].concat());
        self.wins.sort_by_key(|line| (line.len(), line[0]));
    }
}

/// The legal moves that could be solutions.
fn first_moves(position: &Position, means: Means, prover: &Prover) -> Vec<Cell> {
    let mut moves = match (prover.exhaustive(position, 0), means) {
        (Ok(search), Means::Fours) => search.four_squares(),
        (Ok(search), Means::Threats) => search.free_squares(),
        (Err(Undecided), _) => squares_near_marks(position),
    };
    moves.retain(|&cell| position.check(cell).is_ok());
    moves
}

fn squares_near_marks(position: &Position) -> Vec<Cell> {
    let reach = i32::from(position.setup().length()) - 1;
    let around = |(cell, _)| Region { min: cell, max: cell }.grown(reach).cells();
    let mut squares: Vec<_> = position.board().marks().flat_map(around).collect();
    squares.sort_unstable();
    squares.dedup();
    squares
}

/// `position` stands after the first move.
fn rest_of_win(
    position: &Position,
    means: Means,
    nodes: u64,
    prover: &mut Prover,
) -> Result<Option<Vec<Cell>>, Undecided> {
    if let Some(outcome) = position.outcome() {
        return Ok(outcome.winner().map(|_| Vec::new()));
    } else if means == Means::Fours {
        return prover.by_fours_after_move(position, nodes);
    } else if !is_threat(position, prover) {
        return Ok(None);
    }
    match prover.solve_defence(position, by_threats(nodes)) {
        Solution::Win(line) => Ok(Some(line)),
        Solution::None => Ok(None),
        Solution::Unknown => Err(Undecided),
    }
}

/// A move counts as a threat unless it is quickly shown to be none.
fn is_threat(position: &Position, prover: &Prover) -> bool {
    let search = prover.exhaustive(position, QUICK_MOVES);
    search.and_then(|mut search| search.threat(Allowance::Fours)) != Ok(None)
}
