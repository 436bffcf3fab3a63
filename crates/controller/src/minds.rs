//! The computer players of one game.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use bondesjakk_core::{Cell, Mark};
use bondesjakk_engine::{Engine, Level, Limits, Program, ProgramError, Stop};

use crate::{AnyGame, Decision, Stage, Table};

/// In swap2, a game this near even is made harder to judge with two more marks.
const NEARLY_EVEN: f32 = 0.06;
const HINT_TIME: Duration = Duration::from_millis(700);
const PROGRAM_TIME: Duration = Duration::from_secs(2);
const PROGRAM_GRACE: Duration = Duration::from_secs(8);

/// What a computer would play.
#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Square(Cell),
    Decision(Decision),
    /// The start, or the rest of the turn.
    Turn(Vec<swamp_game::Move>),
}

/// Each seat has its own, so that a weak level cannot read a strong one's searches.
#[derive(Default)]
pub struct Minds {
    engines: HashMap<usize, Engine>,
    programs: HashMap<(usize, PathBuf), Program>,
}

impl Minds {
    pub fn computer(&mut self, game: &AnyGame, level: u8, stop: &Stop) -> Option<Choice> {
        match game {
            AnyGame::Five(five) => {
                let engine = self.engines.entry(game.seat_to_move()?).or_insert_with(engine);
                engine.play(&five.into(), Level::new(level)?, stop).map(Choice::Square)
            }
            AnyGame::Swamp { game, .. } => Some(turn(game, swamp_game::Level::new(level)?)),
        }
    }

    pub fn program(
        &mut self,
        game: &AnyGame,
        path: PathBuf,
        stop: &Stop,
    ) -> Result<Choice, ProgramError> {
        let (five, seat) =
            game.as_five().zip(game.seat_to_move()).ok_or(ProgramError::Unsupported)?;
        let program = self
            .programs
            .entry((seat, path.clone()))
            .or_insert_with(|| Program::new(path, Vec::new(), PROGRAM_TIME, PROGRAM_GRACE));
        program.play(five, stop).map(Choice::Square)
    }
}

pub fn hint(game: &AnyGame, stop: &Stop) -> Option<Choice> {
    match game {
        AnyGame::Five(game) => {
            engine().search(&game.into(), Limits::time(HINT_TIME), stop).best().map(Choice::Square)
        }
        AnyGame::Swamp { game, .. } => Some(turn(game, swamp_game::Level::Hard)),
    }
}

/// What to do where a club opening rules. Every level and every program opens this way.
pub fn opening(table: &Table, stop: &Stop) -> Option<Choice> {
    use coach::opening::{chance, distant_mark, even_mark};
    let (game, stage, engine) = (table.game.as_five()?, table.stage()?, &mut engine());
    match stage {
        Stage::Centre => Some(Choice::Square(game.position().setup().size().centre())),
        Stage::Distant(distance) => distant_mark(engine, game, distance, stop).map(Choice::Square),
        Stage::Placing { .. } => even_mark(engine, game, stop).map(Choice::Square),
        Stage::Deciding { may_extend, .. } => {
            Some(Choice::Decision(match chance(engine, game, stop) - 0.5 {
                lead if may_extend && lead.abs() < NEARLY_EVEN => Decision::PlaceTwo,
                lead => Decision::Take(if lead > 0.0 { Mark::O } else { Mark::X }),
            }))
        }
    }
}

fn engine() -> Engine {
    coach::engine(rand::random())
}

fn turn(game: &swamp_game::Game, level: swamp_game::Level) -> Choice {
    Choice::Turn(level.plan(game.position().view(), &mut rand::rng()))
}
