//! The moves that the search starts from, and those that need no search.

use bondesjakk_core::{Cell, Region};

use crate::Situation;
use crate::arena::{Square, middle};
use crate::board::Board;
use crate::eval::Candidate;
use crate::lines::threat::{FIVE, JOINS};
use crate::search::moves;

/// With few marks, any square near one may be right.
const EARLY: usize = 8;

/// The legal moves worth searching. It is empty only if there is no legal move at all.
pub fn root_moves(board: &mut Board, situation: &Situation) -> Vec<Candidate> {
    let mover = board.to_move();
    let legal = |board: &mut Board, mut squares: Vec<Square>| {
        squares
            .retain(|&square| board.is_legal(square) && situation.allows(board.arena.cell(square)));
        squares.sort_unstable();
        squares.dedup();
        let inner: Vec<_> =
            squares.iter().copied().filter(|&square| !board.is_near_cut(square)).collect();
        let squares = if inner.is_empty() { squares } else { inner };
        Some(squares.into_iter().map(|square| Candidate { square, logit: 0.0 }).collect::<Vec<_>>())
            .filter(|moves| !moves.is_empty())
    };
    type Choice<'a> = &'a dyn Fn(&mut Board) -> Vec<Square>;
    let choices: [Choice; 6] = [
        &|board| board.with_flag(mover, FIVE).collect(),
        &|board| {
            let named = situation.among.iter().filter_map(|&cell| board.arena.square(cell));
            named.filter(|&square| board.is_free(square)).collect()
        },
        &promising,
        // The game is lost, but a person would still block what can be blocked.
        &|board| board.with_flag(mover.opponent(), FIVE).collect(),
        &|board| board.with_flag(mover.opponent(), crate::lines::threat::OPEN_FOUR).collect(),
        &|board| board.free_squares().collect(),
    ];
    let first_with_moves = choices.iter().find_map(|choice| {
        let squares = choice(board);
        legal(board, squares)
    });
    first_with_moves.unwrap_or_default()
}

fn promising(board: &mut Board) -> Vec<Square> {
    if board.marks().is_empty() {
        let whole = Region::around(board.arena.squares().map(|square| board.arena.cell(square)));
        return whole.and_then(|whole| board.arena.square(middle(whole))).into_iter().collect();
    }
    let mut listed = Vec::new();
    let forced = moves::generate(board, JOINS, &mut listed);
    let mut squares: Vec<_> = listed.iter().map(|candidate| candidate.square).collect();
    if !forced && board.marks().len() <= EARLY {
        let round = |cell: Cell| Region { min: cell, max: cell }.grown(2).cells();
        let near = board.marks().iter().flat_map(|&(square, _)| round(board.arena.cell(square)));
        squares.extend(
            near.filter_map(|cell| board.arena.square(cell))
                .filter(|&square| board.is_free(square)),
        );
    }
    squares
}
