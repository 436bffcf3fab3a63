//! Which squares are worth a look.

use std::collections::BTreeSet;

use bondesjakk_core::{Cell, Game, Move, Region};

/// No engine thinks of a move further from the marks.
pub const FURTHEST_MOVE: i32 = 5;
/// In a huge game, only the squares round the latest marks are looked at.
const MAX_SQUARES: usize = 1024;

/// The legal squares within `reach` of a mark, or of the centre if there is none.
pub fn near_marks(game: &Game, reach: i32) -> BTreeSet<Cell> {
    let position = game.position();
    let board = position.board();
    let latest = game.history().rev().filter_map(Move::cell);
    let marks = latest.filter(|&cell| board.get(cell).is_some());
    let marks = marks.chain(board.marks().map(|(cell, _)| cell));
    let centre = board.is_empty().then(|| board.size().centre());
    let mut near = BTreeSet::new();
    for mark in marks.chain(centre) {
        if near.len() >= MAX_SQUARES {
            break;
        }
        near.extend(round(mark, reach).filter(|&cell| board.is_free(cell)));
    }
    near.retain(|&cell| position.check(cell).is_ok());
    near
}

pub fn round(cell: Cell, reach: i32) -> impl Iterator<Item = Cell> {
    Region { min: cell, max: cell }.grown(reach).cells()
}

/// None if the rules refuse one of the moves.
pub fn after(game: &Game, cells: &[Cell]) -> Option<Game> {
    let mut game = game.clone();
    cells.iter().try_for_each(|&cell| game.play(Move::Place(cell))).ok()?;
    Some(game)
}
