//! The fifth moves of tournament renju, of which X offers several and O keeps one.

use bondesjakk_core::{Cell, Game};
use bondesjakk_engine::{AnalysisRequest, ProgramError, Stop};

use super::analyst::Analyst;
use super::budget::{Budget, rounds};
use super::lines::Lines;
use super::ranking::Ranking;
use super::squares::{FURTHEST_MOVE, after, near_marks};
use super::symmetry::Symmetries;
use crate::Outlook;
use crate::outlook::DOUBT;

/// A fifth move is playable if it leaves X at least this chance.
pub const PLAYABLE: f32 = 0.4;
/// How far from the marks fifth moves are looked for.
const REACH: i32 = 3;
/// How many of the best fourth moves are compared.
const FOURTH_MOVES: usize = 4;
/// The most offers that any rule allows.
const MOST_OFFERS: usize = 12;
/// A search for several lines gets so many times a round's nodes.
const NODES_FOR_LINES: u64 = 16;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FifthMoves {
    /// O's best fourth mark, if that is still to be placed. Only the twelve best fifth moves
    /// after it are ranked then.
    pub after_fourth: Option<Cell>,
    /// For X, the best first. Moves that the rule counts as one are one line, whose value is that of
    /// its first square.
    pub ranked: Lines,
}

impl FifthMoves {
    /// How many leave X at least [`PLAYABLE`].
    pub fn playable(&self) -> usize {
        self.ranked.lines.iter().filter(|line| line.outlook.chance() >= PLAYABLE).count()
    }

    /// X's outlook with so many offers: that of the weakest.
    pub fn with_offers(&self, offers: u8) -> Option<Outlook> {
        Some(self.ranked.lines.get(usize::from(offers).checked_sub(1)?)?.outlook)
    }
}

/// `board` has three marks or four. With three, the fourth is the best against `offers`, or else
/// the one that leaves the fewest playable.
pub fn rank(
    analyst: &mut Analyst,
    board: Game,
    offers: Option<u8>,
    budget: &mut Budget,
    report: &mut dyn FnMut(FifthMoves),
) -> Result<FifthMoves, ProgramError> {
    if board.position().board().len() < 4 {
        return rank_after_best_fourth(analyst, &board, offers, budget, report);
    }
    let symmetries = Symmetries::of_marks(board.position());
    let squares = symmetries.distinct(near_marks(&board, REACH)).0;
    let mut ranking = Ranking::new(board, squares, true);
    let found = |ranking: &Ranking, nodes| FifthMoves {
        after_fourth: None,
        ranked: ranking.lines(nodes).with_mirrors(&symmetries),
    };
    ranking.run(analyst, budget, &mut |ranking, nodes| report(found(ranking, nodes)))?;
    Ok(found(&ranking, budget.nodes))
}

fn rank_after_best_fourth(
    analyst: &mut Analyst,
    board: &Game,
    offers: Option<u8>,
    budget: &mut Budget,
    report: &mut dyn FnMut(FifthMoves),
) -> Result<FifthMoves, ProgramError> {
    let mut found = FifthMoves::default();
    for (round, nodes) in rounds().map(|nodes| nodes * NODES_FOR_LINES).enumerate() {
        let Some(stop) = budget.spend(nodes * (1 + FOURTH_MOVES as u64), round == 0) else { break };
        let mut answers = Vec::new();
        for fourth in distinct_lines(analyst, board, FOURTH_MOVES, nodes, &stop)?.lines {
            let Some(next) = after(board, &fourth.moves[..1]) else { continue };
            let ranked = distinct_lines(analyst, &next, MOST_OFFERS, nodes, &stop)?;
            answers.push(FifthMoves { after_fourth: Some(fourth.moves[0]), ranked });
        }
        let best = answers.into_iter().min_by(|a, b| for_x(a, offers).total_cmp(&for_x(b, offers)));
        let Some(best) = best.filter(|_| !stop.is_set()) else { break };
        found = best;
        found.ranked.nodes = budget.nodes;
        report(found.clone());
        if budget.is_deep_enough(found.ranked.depth) {
            break;
        }
    }
    Ok(found)
}

/// What O wants to keep low.
fn for_x(fifths: &FifthMoves, offers: Option<u8>) -> f32 {
    let chance = |offers| fifths.with_offers(offers).map_or(DOUBT, Outlook::chance);
    match offers {
        Some(offers) => chance(offers),
        None => fifths.playable() as f32 + chance(fifths.playable().max(1) as u8),
    }
}

fn distinct_lines(
    analyst: &mut Analyst,
    board: &Game,
    count: usize,
    nodes: u64,
    stop: &Stop,
) -> Result<Lines, ProgramError> {
    let symmetries = Symmetries::of_marks(board.position());
    let mut request = AnalysisRequest::best(count);
    // A program drops the mirrors of the whole board by itself, and may keep other squares than we do.
    if analyst.is_own() || Symmetries::of_board(board.position()).is_empty() {
        request.without = symmetries.distinct(near_marks(board, FURTHEST_MOVE)).1;
    }
    Ok(analyst.estimate(board, &request, nodes, stop)?.with_mirrors(&symmetries))
}
