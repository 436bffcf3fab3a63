//! With only a few squares left, every order is tried. That makes 3×3 perfect.

use crate::arena::Square;
use crate::board::Board;
use crate::lines::threat::FIVE;
use crate::search::score::{WIN, win_at};

pub const MAX_FREE: usize = 9;

/// The exact score of a legal move.
pub fn score_of(board: &mut Board, square: Square) -> i32 {
    after(board, square, 0, -WIN, WIN)
}

fn after(board: &mut Board, square: Square, ply: usize, alpha: i32, beta: i32) -> i32 {
    if board.flags(square, board.to_move()) & FIVE != 0 {
        return win_at(ply + 1);
    }
    board.play(square);
    let mut worst = None;
    for reply in board.free_squares().collect::<Vec<_>>() {
        let bound = worst.unwrap_or(beta).min(beta);
        if bound > alpha && board.is_legal(reply) {
            let score = -after(board, reply, ply + 1, -bound, -alpha);
            worst = Some(worst.map_or(score, |worst: i32| worst.min(score)));
        }
    }
    board.undo();
    worst.unwrap_or(0)
}
