//! The other engines that play in one game.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use bondesjakk_engine::{Program, ProgramError, Stop};
use table::{Act, Game};

use super::clock::TimeBudget;

const GRACE: Duration = Duration::from_secs(8);

/// The running programs, by seat and path.
#[derive(Default)]
pub struct Programs(Mutex<HashMap<(usize, PathBuf), Program>>);

pub struct ProgramTurn<'a> {
    pub seat: usize,
    pub path: &'a Path,
    /// What the user gives it for a move. A clock may allow less.
    pub time: Duration,
    pub budget: Option<TimeBudget>,
}

impl Programs {
    pub fn ask(&self, game: &Game, turn: ProgramTurn, stop: &Stop) -> Result<Act, ProgramError> {
        let game = club::board_line(game.club_game().ok_or(ProgramError::Unsupported)?);
        let mut programs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if stop.is_set() {
            return Err(ProgramError::Stopped);
        }
        let program = programs
            .entry((turn.seat, turn.path.into()))
            .or_insert_with(|| Program::new(turn.path.into(), Vec::new(), turn.time, GRACE));
        program.set_time(turn.time);
        if let Some(budget) = turn.budget {
            program.set_time(turn.time.min(budget.for_move));
            program.set_clock(budget.at_start, budget.left);
        }
        Ok(club::Move::Place(program.play(&game, stop)?).into())
    }

    /// Waits until their processes are gone.
    pub fn end(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }
}
