//! What squares mean in a study, where the user moves for both sides.

use bondesjakk_core::{Cell, NodeId, Record};
use club::{Game, Move, Position, Stage};
use game_record::Position as _;

/// How a square or a typed move is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    AsPlayer,
    /// As a mark, whatever the opening asks for.
    AsStudent,
    /// Within the opening rule where that can be done, and else as a mark.
    AsAnalyst,
}

/// The steps that put marks on these squares. They follow the record through its choices where it
/// has the mark, and set the opening rule aside where it is in the way.
pub fn marks(game: &Game, cells: &[Cell], reading: Reading) -> Vec<Move> {
    steps_for(game, cells, |position, cell| {
        let is_about_offers = matches!(position.stage(), Some(Stage::Offer { .. } | Stage::Keep));
        let within_rule = match reading {
            Reading::AsAnalyst if is_about_offers && cells.len() == 1 => {
                Some(vec![position.move_at(cell)])
            }
            Reading::AsAnalyst => mark_within_rule(position, cell),
            Reading::AsStudent | Reading::AsPlayer => mark_at_once(position, cell),
        };
        within_rule.or_else(|| Some(vec![Move::Waive { swap: false }, Move::Place(cell)]))
    })
}

/// The same, but it ends where the opening rule is in the way.
pub fn line_within_rule(game: &Game, cells: &[Cell]) -> Vec<Move> {
    steps_for(game, cells, mark_within_rule)
}

fn steps_for(
    game: &Game,
    cells: &[Cell],
    new_mark: impl Fn(&Position, Cell) -> Option<Vec<Move>>,
) -> Vec<Move> {
    let mut game = game.clone();
    let mut moves = Vec::new();
    for &cell in cells {
        let known = known_way_to(game.record(), game.current(), cell);
        let Some(steps) = known.or_else(|| new_mark(game.position(), cell)) else { break };
        moves.extend(&steps);
        if steps.into_iter().any(|step| game.play_aside(step).is_err()) {
            break;
        }
    }
    moves
}

fn mark_at_once(position: &Position, cell: Cell) -> Option<Vec<Move>> {
    let is_allowed = position.stage().is_none() || position.check(Move::Place(cell)).is_ok();
    is_allowed.then(|| vec![position.move_at(cell)])
}

/// At a swap, the player keeps their side.
fn mark_within_rule(position: &Position, cell: Cell) -> Option<Vec<Move>> {
    let Some(Stage::ChooseSide { .. }) = position.stage() else {
        return mark_at_once(position, cell);
    };
    let (no_swap, mut after) =
        (Move::Take(position.side_of(position.seat_to_act()?)), position.clone());
    after.play(no_swap).ok()?;
    Some([vec![no_swap], mark_at_once(&after, cell)?].concat())
}

/// Where the record has a mark on the square next, after any of the opening's choices.
pub fn position_after_mark(record: &Record<Move>, from: NodeId, cell: Cell) -> Option<NodeId> {
    let child = |id, step| record.children(id).find(|&child| record.played(child) == Some(step));
    known_way_to(record, from, cell)?.into_iter().try_fold(from, child)
}

/// The steps by which the record comes from a position to a mark on the square.
pub fn known_way_to(record: &Record<Move>, from: NodeId, cell: Cell) -> Option<Vec<Move>> {
    let mut open: Vec<(NodeId, Vec<Move>)> = vec![(from, Vec::new())];
    while let Some((node, way)) = open.pop() {
        let longer = |step| [&way[..], &[step]].concat();
        let mut further = Vec::new();
        for child in record.children(node) {
            let step = record.played(child)?;
            if step.cell() == Some(cell) {
                return Some(longer(step));
            }
            // Ten offers and what comes before them are the longest way there is.
            if step.on_board().is_none() && way.len() < 16 {
                further.push((child, longer(step)));
            }
        }
        open.extend(further.into_iter().rev());
    }
    None
}
