//! The computer players of one game.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bondesjakk_engine::{Engine, Program, ProgramError, Stop};

use super::workers::Workers;
use crate::event::Problem;
use crate::games::{Act, FullGame};
use crate::job::{Finished, Job};
use crate::player::Control;
use crate::settings::Settings;
use crate::table::Table;

const PROGRAM_TIME: Duration = Duration::from_secs(2);
const PROGRAM_GRACE: Duration = Duration::from_secs(8);
/// How long a person who is stuck gets to see the last step or the dice, before the turn ends.
const STUCK_PACES: u32 = 3;

type Programs = Mutex<HashMap<(usize, PathBuf), Program>>;

/// Each seat has its own, so that a weak level cannot read a strong one's searches.
#[derive(Default)]
pub struct Minds {
    /// An engine goes with its thought and comes back with the answer. So a thought that is
    /// dropped leaves no trace in the next, and a seeded game repeats.
    engines: HashMap<usize, Engine>,
    programs: Arc<Programs>,
}

/// A computer that is choosing what to do. Dropping it stops it.
pub struct Thought {
    seat: usize,
    since: Instant,
    job: Job<(Engine, Conclusion)>,
}

pub enum Conclusion {
    Act(Act),
    Problem(Problem),
    Nothing,
}

impl Thought {
    pub fn seat(&self) -> usize {
        self.seat
    }

    pub fn hurry_after(&self, time: Duration) {
        if self.since.elapsed() >= time {
            self.job.hurry();
        }
    }
}

impl Minds {
    pub fn think(
        &mut self,
        table: &Table,
        seat: usize,
        settings: &Settings,
        workers: &mut Workers,
    ) -> Thought {
        let game = table.full_game().clone();
        let control = table.seated()[seat].control.clone();
        // A file from somebody else must not be able to run a program.
        let is_trusted = settings.programs().any(|known| control == Control::Program(known.into()));
        let engine = self.engines.remove(&seat);
        let programs = self.programs.clone();
        let seed = workers.next_seed();
        let mut rng = workers.next_rng();
        let pace = workers.pace();
        let job = workers.start(move |worker| {
            let mut engine = engine.unwrap_or_else(|| coach::engine(seed));
            let club_choice = game.club_choice(seat, &mut engine, &worker.hurry, &mut rng);
            let conclusion = match (club_choice, control) {
                (Some(act), _) => Conclusion::Act(act),
                (None, Control::Person) => {
                    worker.linger(pace * STUCK_PACES);
                    game.forced_act().map_or(Conclusion::Nothing, Conclusion::Act)
                }
                (None, Control::Computer(level)) => game
                    .level_move(level, &mut engine, &worker.hurry, &mut rng)
                    .map_or(Conclusion::Nothing, Conclusion::Act),
                (None, Control::Program(path)) if !is_trusted => {
                    Conclusion::Problem(Problem::UnknownProgram(path))
                }
                (None, Control::Program(path)) => {
                    match ask_program(&programs, &game, seat, &path, &worker.dropped) {
                        Ok(act) => Conclusion::Act(act),
                        Err(error) => Conclusion::Problem(Problem::Program { path, error }),
                    }
                }
            };
            worker.linger(pace);
            worker.send((engine, conclusion));
        });
        Thought { seat, since: Instant::now(), job }
    }

    /// None while it is still thinking.
    pub fn conclude(&mut self, thought: &Thought) -> Option<Conclusion> {
        match thought.job.next()? {
            Ok((engine, conclusion)) => {
                self.engines.insert(thought.seat, engine);
                Some(conclusion)
            }
            Err(Finished) => Some(Conclusion::Nothing),
        }
    }
}

impl Drop for Minds {
    /// Another engine's process must end before ours does. Its thought must be dropped first.
    fn drop(&mut self) {
        self.programs.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }
}

fn ask_program(
    programs: &Programs,
    game: &FullGame,
    seat: usize,
    path: &std::path::Path,
    stop: &Stop,
) -> Result<Act, ProgramError> {
    let game = club::board_line(game.club_game().ok_or(ProgramError::Unsupported)?);
    let mut programs = programs.lock().unwrap_or_else(PoisonError::into_inner);
    if stop.is_set() {
        return Err(ProgramError::Stopped);
    }
    let program = programs
        .entry((seat, path.into()))
        .or_insert_with(|| Program::new(path.into(), Vec::new(), PROGRAM_TIME, PROGRAM_GRACE));
    Ok(club::Move::Place(program.play(&game, stop)?).into())
}
