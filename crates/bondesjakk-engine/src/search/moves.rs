//! Which moves are worth a look.

use crate::board::Board;
use crate::eval::Candidate;
use crate::lines::threat::{FIVE, FOUR, OPEN_FOUR};

/// Adds the [`forced`] moves, and says whether there were such. Otherwise it adds the squares where
/// either side has a `wanted` flag. They may be forbidden.
#[inline]
pub fn generate(board: &mut Board, wanted: u8, moves: &mut Vec<Candidate>) -> bool {
    let is_forced = forced(board, moves);
    if !is_forced {
        board.scan(wanted, wanted, |square| moves.push(Candidate { square, logit: 0.0 }));
    }
    is_forced
}

/// Adds the moves that meet the opponent's four or open three, and says whether there was one.
#[inline]
pub fn forced(board: &mut Board, moves: &mut Vec<Candidate>) -> bool {
    let mut add = |square| moves.push(Candidate { square, logit: 0.0 });
    if let Some(blocks) = board.defences(FIVE) {
        blocks.iter().for_each(add);
    } else if let Some(defences) = board.defences(OPEN_FOUR) {
        let mover = board.to_move();
        defences.iter().filter(|&square| board.flags(square, mover) & FOUR == 0).for_each(&mut add);
        board.with_flag(mover, FOUR).for_each(add);
    } else {
        return false;
    }
    true
}
