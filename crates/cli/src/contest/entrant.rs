use std::path::PathBuf;
use std::time::Duration;

use bondesjakk_core::{Cell, Game, Setup};
use bondesjakk_engine::{Engine, Level, Limits, Options, Program, ProgramError, Stop};

#[derive(Clone)]
pub enum Entrant {
    /// Our engine at full strength, for the time given.
    Builtin,
    Level(Level),
    Program(PathBuf),
}

impl Entrant {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        match text.parse::<u64>() {
            Ok(number) => number
                .try_into()
                .ok()
                .and_then(Level::new)
                .map(Self::Level)
                .ok_or("the levels are 1 to 8"),
            Err(_) if text == "builtin" => Ok(Self::Builtin),
            Err(_) => Ok(Self::Program(text.into())),
        }
    }

    pub fn path(&self) -> PathBuf {
        match self {
            Self::Program(path) => path.clone(),
            Self::Builtin | Self::Level(_) => "builtin".into(),
        }
    }
}

/// An entrant for the length of one game.
pub enum Seated {
    Timed(Engine, Duration),
    Level(Engine, Level),
    Program(Program),
}

impl Seated {
    pub fn new(
        entrant: &Entrant,
        setup: Setup,
        time: Duration,
        grace: Duration,
        seed: u64,
    ) -> Self {
        let options = Options { seed, ..Options::default() };
        let mut engine = Engine::new(options);
        match entrant {
            Entrant::Builtin => {
                engine.prepare(setup.into());
                Self::Timed(engine, time)
            }
            Entrant::Level(level) => Self::Level(engine, *level),
            Entrant::Program(path) => {
                Self::Program(Program::new(path.clone(), Vec::new(), time, grace))
            }
        }
    }

    pub fn play(&mut self, game: &Game) -> Result<Cell, ProgramError> {
        let stop = Stop::new();
        let cell = match self {
            Self::Timed(engine, time) => {
                engine.search(&game.into(), Limits::time(*time), &stop).best()
            }
            Self::Level(engine, level) => engine.play(&game.into(), *level, &stop),
            Self::Program(program) => return program.play(game, &stop),
        };
        cell.ok_or(ProgramError::Crashed)
    }
}
