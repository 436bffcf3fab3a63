//! What our own computer plays, and what it hints, in either game.

use std::time::Duration;

use bondesjakk_engine::{Engine, Level, Limits, Stop};
use club::Move;
use rand::Rng;
use table::{Act, Game};

const HINT_TIME: Duration = Duration::from_millis(700);

/// What the computer in `seat` does where the opening or an offered draw calls for more than a
/// mark. Every level and every program does this the same way.
pub fn club_choice(
    game: &Game,
    seat: usize,
    engine: &mut Engine,
    stop: &Stop,
    rng: &mut impl Rng,
) -> Option<Act> {
    let game = game.club_game()?;
    let position = game.position();
    if position.seat_offered_draw() == Some(seat) {
        let accepts = position.stage().is_none()
            && coach::accepts_draw(engine, &club::board_line(game), position.side_of(seat), stop);
        return Some(if accepts { Move::Draw } else { Move::DeclineDraw }.into());
    }
    coach::opening::plan(engine, position, stop, rng).map(Act::Five)
}

pub fn level_move(
    game: &Game,
    level: u8,
    engine: &mut Engine,
    stop: &Stop,
    rng: &mut impl Rng,
) -> Option<Act> {
    match game {
        Game::Five(game) => {
            let cell = engine.play(&(&club::board_line(game)).into(), Level::new(level)?, stop)?;
            Some(Move::Place(cell).into())
        }
        // One move at a time, so that people can follow the turn.
        Game::Swamp { game, .. } => {
            let turn = swamp_game::Level::new(level)?.plan(game.position().view(), rng);
            Some(Act::Swamp(vec![*turn.first()?]))
        }
    }
}

/// The best move. In Swamp that is a start, or the rest of the turn.
pub fn hint(game: &Game, engine: &mut Engine, stop: &Stop, rng: &mut impl Rng) -> Option<Act> {
    match game {
        Game::Five(game) => {
            if let Some(plan) = coach::opening::plan(engine, game.position(), stop, rng) {
                return plan.first().copied().map(Act::from);
            }
            let situation = (&club::board_line(game)).into();
            let best = engine.search(&situation, Limits::time(HINT_TIME), stop).best()?;
            Some(Move::Place(best).into())
        }
        Game::Swamp { game, .. } => {
            Some(Act::Swamp(swamp_game::Level::Hard.plan(game.position().view(), rng)))
        }
    }
}

#[test]
fn the_table_offers_the_levels_that_the_engine_has() {
    assert_eq!(table::GameKind::Five.top_animal_level(), Level::TOP.number());
    assert_eq!(table::FARMER_LEVEL, coach::farm::Character::Farmer.level());
}
