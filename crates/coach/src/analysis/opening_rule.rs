//! What an opening rule means for the marks that are still to come.

use std::collections::BTreeSet;

use bondesjakk_core::{Cell, Game, Mark};
use club::{Move, Opening, Position, Stage, Zone};
use game_record::Position as _;

use super::squares::{near_marks, round};

/// Whether the opening rule still has a say in where marks go, or in who places them. While it has,
/// values depend on more than the marks, and nothing counts as proved.
pub fn opening_binds(position: &Position) -> bool {
    binds_after(position, 0)
}

/// The same when so many more marks are placed.
pub fn binds_after(position: &Position, more_marks: usize) -> bool {
    let marks_under_rule = match position.rules().opening {
        Opening::Free => 0,
        Opening::Pro | Opening::LongPro | Opening::Swap => 3,
        Opening::Swap2 => 5,
        Opening::Rif | Opening::Yamaguchi | Opening::Soosorv8 | Opening::Taraguchi10 => 5,
    };
    position.stage().is_some() && position.board().board().len() + more_marks < marks_under_rule
}

/// The squares for the next mark, if the rule limits them. Of a zone without an outer edge, these
/// are the nearest.
pub fn limited_squares(position: &Position) -> Option<BTreeSet<Cell>> {
    let centre = position.board().setup().size().centre();
    let mut position = position.clone();
    skip_swap(&mut position);
    let (zone, reach) = match position.stage()? {
        Stage::Place { zone: zone @ Zone::Within(most), .. } => (zone, most),
        Stage::Place { zone: zone @ Zone::AtLeast(least), .. } => (zone, least + 1),
        Stage::Keep => return Some(position.offers().iter().copied().collect()),
        _ => return None,
    };
    let is_allowed =
        |&cell: &Cell| zone.contains(cell, centre) && position.board().check(cell).is_ok();
    Some(round(centre, reach.into()).filter(is_allowed).collect())
}

/// The squares that the rule limits the next mark to, or else those within `reach` of a mark.
pub fn candidates(position: &Position, board: &Game, reach: i32) -> BTreeSet<Cell> {
    limited_squares(position).unwrap_or_else(|| near_marks(board, reach))
}

/// How many of these marks, from the first, keep to the rule's zones.
pub fn marks_in_zones(position: &Position, cells: &[Cell]) -> usize {
    if position.stage().is_none() {
        return cells.len();
    }
    let mut position = position.clone();
    for (index, &cell) in cells.iter().enumerate() {
        skip_swap(&mut position);
        // No rule has a zone after a declaration or an offer.
        if !matches!(position.stage(), Some(Stage::Place { .. })) {
            break;
        } else if position.play(Move::Place(cell)).is_err() {
            return index;
        }
    }
    cells.len()
}

/// Who holds which side makes no difference to the marks.
fn skip_swap(position: &mut Position) {
    if matches!(position.stage(), Some(Stage::ChooseSide { .. })) {
        let _ = position.play(Move::Take(Mark::X));
    }
}
