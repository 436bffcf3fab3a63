//! What to do at any stage of a game, with or without an opening rule.

use bondesjakk_core::Mark;
use bondesjakk_engine::{Limits, ProgramError, Stop};
use club::{Game, Opening, Position, Stage};

use super::analyst::Analyst;
use super::budget::Budget;
use super::fifth_moves::{self, FifthMoves};
use super::lines::{Lines, LinesRequest};
use super::ranking::Ranking;
use crate::Outlook;

#[derive(Debug, Clone, PartialEq)]
pub enum Advice {
    /// A mark is to be placed: the best lines that the rule allows.
    Place(Lines),
    /// A side is to be chosen.
    ChooseSide(Sides),
    /// Fifth moves are to be declared or offered.
    Offer(FifthMoves),
    /// An offer is to be kept: the best for the keeper first. The outlooks are X's, whose mark it is.
    Keep(Lines),
}

/// What each side is worth at a swap.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sides {
    /// X's outlook, of which O's is the opposite. It allows for offers whose number is settled.
    /// None if the search was stopped before it had one.
    pub for_x: Option<Outlook>,
    /// Whether the rule has another swap after this, before which the game can be evened out.
    pub swap_follows: bool,
    /// The best moves for the side to move, if there are no fifth moves to rank.
    pub lines: Lines,
    /// Where offers follow, or may be chosen in place of a side.
    pub fifth_moves: Option<FifthMoves>,
}

/// Advice for the player to act, with reports as it gets deeper. `request` is for the best lines:
/// fifth moves and offers are all ranked.
pub fn advise(
    analyst: &mut Analyst,
    game: &Game,
    request: &LinesRequest,
    limits: Limits,
    stop: &Stop,
    mut report: impl FnMut(Advice),
) -> Result<Advice, ProgramError> {
    let position = game.position();
    let budget = &mut Budget::new(limits, stop);
    match position.stage() {
        None | Some(Stage::Place { .. }) => {
            let report = |lines| report(Advice::Place(lines));
            analyst.lines(game, request, limits, stop, report).map(Advice::Place)
        }
        Some(Stage::ChooseSide { .. }) if has_offers_in_view(position) => {
            let offers = settled_offers(position);
            let advice = |fifths: FifthMoves| {
                let for_x = fifths.with_offers(offers.unwrap_or(1));
                Advice::ChooseSide(Sides {
                    for_x: for_x.map(Outlook::unproved),
                    swap_follows: swap_follows(position),
                    lines: Lines::default(),
                    fifth_moves: Some(fifths),
                })
            };
            let report = &mut |fifths| report(advice(fifths));
            fifth_moves::rank(analyst, club::board_line(game), offers, budget, report).map(advice)
        }
        Some(Stage::ChooseSide { .. }) => {
            let advice = |lines| Advice::ChooseSide(sides(position, lines));
            // Leaving a move out would misjudge the sides.
            let request = LinesRequest::best(request.count);
            analyst.lines(game, &request, limits, stop, |lines| report(advice(lines))).map(advice)
        }
        Some(Stage::Declare { .. } | Stage::Offer { .. }) => {
            let report = &mut |fifths| report(Advice::Offer(fifths));
            fifth_moves::rank(analyst, club::board_line(game), None, budget, report)
                .map(Advice::Offer)
        }
        Some(Stage::Keep) => {
            let advice = |ranking: &Ranking, nodes| {
                let mut offers = ranking.lines(nodes);
                offers.lines.reverse();
                Advice::Keep(offers)
            };
            let mut ranking =
                Ranking::new(club::board_line(game), position.offers().to_vec(), true);
            ranking.run(analyst, budget, &mut |ranking, nodes| report(advice(ranking, nodes)))?;
            Ok(advice(&ranking, budget.nodes))
        }
    }
}

fn sides(position: &Position, lines: Lines) -> Sides {
    let for_mover = lines.lines.first().map(|best| best.outlook);
    let for_x = match position.board().to_move() {
        Mark::X => for_mover,
        Mark::O => for_mover.map(Outlook::opposite),
    };
    Sides { for_x, swap_follows: swap_follows(position), lines, fifth_moves: None }
}

fn marks(position: &Position) -> usize {
    position.board().board().len()
}

/// At a swap: how many fifth moves X must offer, if that is settled.
fn settled_offers(position: &Position) -> Option<u8> {
    let opening_and_marks = (position.rules().opening, marks(position));
    matches!(opening_and_marks, (Opening::Rif | Opening::Yamaguchi, _) | (Opening::Soosorv8, 4))
        .then(|| position.offers_due())
}

fn has_offers_in_view(position: &Position) -> bool {
    settled_offers(position).is_some()
        || (position.rules().opening, marks(position)) == (Opening::Taraguchi10, 4)
}

fn swap_follows(position: &Position) -> bool {
    let opening_and_marks = (position.rules().opening, marks(position));
    matches!(opening_and_marks, (Opening::Soosorv8, 3) | (Opening::Taraguchi10, ..=4))
}
