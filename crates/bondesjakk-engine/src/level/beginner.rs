//! A beginner: adds to their own longest row, plays next to the other marks, and sometimes fails
//! to notice what the opponent is about to do.

use bondesjakk_core::{Cell, Region};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::Situation;
use crate::arena::Square;
use crate::board::Board;
use crate::lines::Shape;
use crate::lines::threat::{FIVE, OPEN_FOUR};

/// How many of the latest marks a beginner looks round.
const REMEMBERED: usize = 30;

/// The chances of noticing a four and an open three.
#[derive(Clone, Copy)]
pub struct Attention {
    pub fours: f64,
    pub threes: f64,
}

pub fn choose(
    board: &mut Board,
    situation: &Situation,
    attention: Attention,
    rng: &mut ChaCha8Rng,
) -> Option<Cell> {
    let (me, opponent) = (board.to_move(), board.to_move().opponent());
    let allowed = |board: &mut Board, mut squares: Vec<Square>| {
        squares
            .retain(|&square| board.is_legal(square) && situation.allows(board.arena.cell(square)));
        squares
    };
    let mut overlooked = Vec::new();
    for (mark, flag, chance) in [
        (me, FIVE, 1.0),
        (opponent, FIVE, attention.fours),
        (me, OPEN_FOUR, attention.fours),
        (opponent, OPEN_FOUR, attention.threes),
    ] {
        let squares = board.with_flag(mark, flag).collect();
        let squares = allowed(board, squares);
        match squares.choose(rng) {
            Some(&square) if rng.random_bool(chance) => return Some(board.arena.cell(square)),
            _ => overlooked.extend(squares),
        }
    }

    // A square beside several marks is listed as often, and so is likelier.
    let recent =
        board.marks().iter().rev().take(REMEMBERED).map(|&(square, _)| board.arena.cell(square));
    let beside = recent
        .flat_map(|cell| Region { min: cell, max: cell }.grown(1).cells())
        .filter_map(|cell| board.arena.square(cell));
    let near =
        beside.filter(|square| board.is_free(*square) && !overlooked.contains(square)).collect();
    let near = allowed(board, near);
    let longest = |square, mark| {
        board.shapes(square, mark).into_iter().max().unwrap_or(Shape::Dead).min(Shape::OpenThree)
            as u8
    };
    let appeal = |&square: &Square| {
        (f32::from(longest(square, me)) + 0.4 * f32::from(longest(square, opponent))).exp()
    };
    near.choose_weighted(rng, appeal).ok().map(|&square| board.arena.cell(square))
}
