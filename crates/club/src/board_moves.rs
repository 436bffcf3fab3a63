//! A club game without its choices and offers, for all that knows only the board: the engine, the
//! review and other programs' formats.

use std::iter::successors;

use bondesjakk_core::{self as board, NodeId, Record};
use game_record::Renaming;

use crate::moves::Move;
use crate::position::Game;

/// The whole tree, at the same position, and what its positions are called there.
pub fn board_tree(game: &Game) -> (board::Game, Renaming) {
    let (record, names) = game.record().filter_map(|id, _| board_move(game.record(), id));
    let line_end = game.line().last().and_then(|&id| names.new_name(id));
    (replay(game, record, line_end.unwrap_or(NodeId::START)), names)
}

/// The same tree at the same position, as a game with a free opening.
pub fn from_board_game(game: board::Game) -> Game {
    let (line_end, ply) = (game.line().last().copied().unwrap_or(NodeId::START), game.ply());
    let (start, record) = game.into_parts();
    let record = record.map(|played, before, is_followed| match (played, before) {
        // On a bare board two passes end nothing, and this game goes on.
        (board::Move::Pass, Some(Move::Pass)) if is_followed => Move::SwitchTurn,
        _ => Move::from(played),
    });
    let mut adopted = Game::from_legal(start.into(), record, line_end);
    adopted.go_to(ply);
    adopted
}

/// Only the line that is being looked at, at the same position.
pub fn board_line(game: &Game) -> board::Game {
    let mut record = Record::default();
    let mut end = NodeId::START;
    for played in game.line().iter().filter_map(|&id| board_move(game.record(), id)) {
        end = record.append(end, played).unwrap_or(end);
    }
    replay(game, record, end)
}

/// The number of steps along the line to where `board_moves` moves are made, with the choices
/// that follow the last of them.
pub fn step_after(game: &Game, board_moves: usize) -> usize {
    let is_on_board = |&step: &usize| game.move_at(step).and_then(Move::on_board).is_some();
    (0..game.line_len()).filter(is_on_board).nth(board_moves).unwrap_or(game.line_len())
}

fn board_move(record: &Record<Move>, id: NodeId) -> Option<board::Move> {
    let played = record.played(id)?;
    if played == Move::Pass {
        let earlier = successors(record.parent(id), |&id| record.parent(id));
        let before = earlier.filter_map(|id| record.played(id)).find(|step| !step.is_draw_talk());
        if before == Some(Move::Pass) {
            return Some(board::Move::Draw);
        }
    }
    played.on_board()
}

fn replay(game: &Game, record: Record<board::Move>, line_end: NodeId) -> board::Game {
    let start = game.start().board().clone();
    // The board has accepted each of these moves before.
    let mut replayed = board::Game::from_legal(start, record, line_end);
    replayed.go_to(game.position().board_moves());
    replayed
}
