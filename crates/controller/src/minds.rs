//! The computer players of one game.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use bondesjakk_core::Cell;
use bondesjakk_engine::{Engine, Level, Limits, Options, Program, ProgramError, Stop};

use crate::AnyGame;

/// Two seats together stay within the engine's usual 64 MB.
const MEMORY: usize = 32_000_000;
const HINT_TIME: Duration = Duration::from_millis(700);
const PROGRAM_TIME: Duration = Duration::from_secs(2);
const PROGRAM_GRACE: Duration = Duration::from_secs(8);

/// What a computer would play.
#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Square(Cell),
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

pub fn engine() -> Engine {
    let mut options = Options::default();
    (options.memory, options.seed) = (MEMORY, rand::random());
    Engine::new(options)
}

fn turn(game: &swamp_game::Game, level: swamp_game::Level) -> Choice {
    Choice::Turn(level.plan(game.position().view(), &mut rand::rng()))
}
