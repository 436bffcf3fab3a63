//! A move as one word, for files.

use bondesjakk_core::{self as board, BoardSize, Mark, cell_name, parse_cell};

use crate::moves::Move;

const PLAIN_WORDS: [(Move, &str); 9] = [
    (Move::Take(Mark::X), "take:x"),
    (Move::Take(Mark::O), "take:o"),
    (Move::PlaceTwo, "take:2"),
    (Move::OfferDraw(Mark::X), "x-offers-draw"),
    (Move::OfferDraw(Mark::O), "o-offers-draw"),
    (Move::DeclineDraw, "no-draw"),
    (Move::Waive { swap: false }, "free"),
    (Move::Waive { swap: true }, "free-swapped"),
    (Move::SwitchTurn, "turn"),
];

/// Like the [board's words](bondesjakk_core::move_name), and like `take:x`, `declare:3`,
/// `offer:g7`, `keep:g7` and `o-offers-draw`.
pub fn move_name(played: Move, size: BoardSize) -> String {
    if let Some((_, word)) = PLAIN_WORDS.iter().find(|(known, _)| *known == played) {
        return (*word).to_owned();
    }
    match played {
        Move::Declare(count) => format!("declare:{count}"),
        Move::Offer(cell) => format!("offer:{}", cell_name(cell, size)),
        Move::Keep(cell) => format!("keep:{}", cell_name(cell, size)),
        _ => played.on_board().map(|played| board::move_name(played, size)).unwrap_or_default(),
    }
}

/// Reads what [`move_name`] writes, in either case.
pub fn parse_move(word: &str, size: BoardSize) -> Option<Move> {
    if let Some(played) = board::parse_move(word, size) {
        return Some(played.into());
    }
    let word = word.to_ascii_lowercase();
    if let Some((played, _)) = PLAIN_WORDS.iter().find(|(_, known)| *known == word) {
        return Some(*played);
    }
    match word.split_once(':')? {
        ("declare", count) => count.parse().ok().map(Move::Declare),
        ("offer", square) => parse_cell(square, size).map(Move::Offer),
        ("keep", square) => parse_cell(square, size).map(Move::Keep),
        _ => None,
    }
}
