//! Our part in the swap2 opening.

use bondesjakk_core::{Cell, Mark, Region, Rule};
use bondesjakk_engine::{Engine, Limits, Stop};
use club::{Game, Move, Opening, Position};

use crate::position;
use crate::request::Reason;

/// The stones that we add to `given`: three to none, and else one or two. None if we take X.
pub fn answer(
    engine: &mut Engine,
    board: Region,
    rule: Rule,
    given: &[Cell],
    stop: &Stop,
) -> Result<Vec<Cell>, Reason> {
    let mut game = replay(board, rule, given)?;
    let us = game.position().seat_to_act();
    let mut added = Vec::new();
    while game.position().seat_to_act() == us {
        let planned = coach::opening::plan(engine, game.position(), stop, &mut rand::rng());
        let played = planned.and_then(|moves| moves.first().copied()).or_else(|| {
            let situation = (&club::board_line(&game)).into();
            engine.search(&situation, Limits::default(), stop).best().map(Move::Place)
        });
        let played = played.filter(|&played| game.play(played).is_ok());
        added.extend(played.ok_or("there is no legal move")?.cell());
        if played == Some(Move::Take(Mark::X)) {
            break;
        }
    }
    Ok(added)
}

fn replay(board: Region, rule: Rule, given: &[Cell]) -> Result<Game, Reason> {
    const UNFIT: Reason = "swap2 needs a square board of at least 9 a side";
    let setup = position::setup(board, rule).ok_or(UNFIT)?;
    let start = Position::new(bondesjakk_core::Position::new(setup), Opening::Swap2.into());
    let mut game = Game::new(start.map_err(|_| UNFIT)?);
    let mut moves: Vec<_> = given.iter().copied().map(Move::Place).collect();
    match given.len() {
        0 | 3 => {}
        5 => moves.insert(3, Move::PlaceTwo),
        _ => return Err("expected no stones, or three or five"),
    }
    for played in moves {
        game.play(played).map_err(|_| "the rule forbids one of the stones")?;
    }
    Ok(game)
}
