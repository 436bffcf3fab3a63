//! The order in which an engine is told of the marks. Many tell from it alone whose turn it is.

use std::collections::HashSet;

use bondesjakk_core::{Cell, Game, Mark, Move};

/// Every mark on the board, the sides in turn as far as their numbers allow, and the opponent's
/// last. A game with no set-up, pass or edit keeps the order of its moves.
pub fn marks_in_turn(game: &Game) -> Vec<(Cell, Mark)> {
    let position = game.position();
    let [mine, theirs] = [position.to_move(), position.to_move().opponent()].map(|mark| {
        let played = game.history().rev().filter_map(Move::cell);
        let mut seen = HashSet::new();
        let latest_first = played
            .chain(position.cells_of(mark))
            .filter(|&cell| position.board().get(cell) == Some(mark) && seen.insert(cell));
        latest_first.map(|cell| (cell, mark)).collect::<Vec<_>>()
    });
    let turns = 0..mine.len().max(theirs.len());
    let mut marks: Vec<_> =
        turns.flat_map(|turn| [theirs.get(turn), mine.get(turn)]).flatten().copied().collect();
    marks.reverse();
    marks
}
