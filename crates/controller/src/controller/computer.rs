//! When the computer thinks, and what becomes of its answer.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Controller;
use crate::job::{Finished, Job};
use crate::minds::{self, Minds};
use crate::{Choice, Control, Event, Problem, Ui};

#[derive(Default)]
pub struct Computer {
    minds: Arc<Mutex<Minds>>,
    thought: Option<Job<Result<Choice, Problem>>>,
    thinking_since: Option<Instant>,
    hint_job: Option<Job<Choice>>,
    pub hint: Option<Choice>,
    /// Until the user says to go on.
    pub paused: bool,
}

impl Computer {
    pub fn hurry_after(&self, time: Duration) {
        if self.thinking_since.is_some_and(|since| since.elapsed() >= time) {
            self.thought.iter().for_each(Job::hurry);
        }
    }
    pub fn forget_position(&mut self) {
        (self.thought, self.hint_job, self.hint) = (None, None, None);
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        self.forget_position();
        // Another engine's process must end before ours does.
        *self.minds.lock().unwrap_or_else(PoisonError::into_inner) = Minds::default();
    }
}

impl Controller {
    /// The least time that a computer's move takes, so that people can follow it. None at first.
    pub fn set_pace(&mut self, pace: Duration) {
        self.pace = pace;
    }

    /// Keeps the computer from moving while the user cannot see the board.
    pub fn hold(&mut self, held: bool) {
        self.held = held;
        self.keep_thinking();
    }

    /// Whether any worker thread has an answer on its way.
    pub fn is_thinking(&self) -> bool {
        let judging = self.practice.as_ref().is_some_and(|practice| practice.judging.is_some());
        self.computer.thought.is_some()
            || self.computer.hint_job.is_some()
            || self.studies.is_busy()
            || judging
    }

    /// Whether there is a computer or a clock to pause.
    pub fn can_pause(&self) -> bool {
        let timed = self.table.time_control.is_some()
            && self.table.game.ply() > 0
            && self.table.seat_to_act().is_some();
        (timed || self.table.is_computers_turn()) && !self.studies.active && self.practice.is_none()
    }

    /// Whether the computer or the clock waits to be told to go on.
    pub fn is_paused(&self) -> bool {
        self.computer.paused && self.can_pause()
    }

    /// Whether the user may move now.
    pub fn takes_moves(&self) -> bool {
        self.table.player_to_move().is_some_and(|player| player.is_person() || self.studies.active)
    }

    pub(super) fn waits(&self) -> bool {
        self.computer.paused
            || self.held
            || self.pending.is_some()
            || self.studies.active
            || self.practice.is_some()
    }

    pub fn hint(&self) -> Option<&Choice> {
        self.computer.hint.as_ref()
    }

    pub(super) fn ask_hint(&mut self, ui: &mut dyn Ui) {
        if self.person_may_move(ui) && self.computer.hint_job.is_none() {
            let table = self.table.clone();
            self.helped = true;
            self.computer.hint_job = Some(Job::start(&self.wake, move |worker| {
                let choice = minds::opening(&table, &worker.hurry)
                    .or_else(|| minds::hint(&table.game, &worker.hurry));
                choice.into_iter().for_each(|choice| worker.send(choice));
            }));
        }
    }

    pub(super) fn move_now(&mut self) {
        self.computer.paused = false;
        self.computer.thought.iter().for_each(Job::hurry);
    }

    /// Starts or stops the threads and the clock, to suit the table.
    pub(super) fn keep_thinking(&mut self) {
        if self.waits() || !self.table.is_computers_turn() {
            self.computer.thought = None;
        } else if self.computer.thought.is_none() {
            (self.computer.thought, self.computer.thinking_since) =
                (self.think(), Some(Instant::now()));
        }
        self.keep_analysing();
        self.keep_judging();
        self.keep_clock();
    }

    fn think(&self) -> Option<Job<Result<Choice, Problem>>> {
        let control = self.table.player_to_move()?.control.clone();
        let (table, minds, pace) = (self.table.clone(), self.computer.minds.clone(), self.pace);
        // A file from somebody else must not be able to run a program.
        let trusted = matches!(&control, Control::Program(path) if self.settings.programs().any(|known| known == path));
        Some(Job::start(&self.wake, move |worker| {
            let mut minds = minds.lock().unwrap_or_else(PoisonError::into_inner);
            let answer = match control {
                _ if worker.dropped.is_set() => None,
                _ if table.stage().is_some() => minds::opening(&table, &worker.hurry).map(Ok),
                Control::Person => None,
                Control::Computer(level) => {
                    minds.computer(&table.game, level, &worker.hurry).map(Ok)
                }
                Control::Program(path) if !trusted => Some(Err(Problem::UnknownProgram(path))),
                Control::Program(path) => Some(
                    minds
                        .program(&table.game, path.clone(), &worker.dropped)
                        .map_err(|error| Problem::Program { path, error }),
                ),
            };
            drop(minds);
            worker.linger(pace);
            answer.into_iter().for_each(|answer| worker.send(answer));
        }))
    }

    pub(super) fn take_answers(&mut self, ui: &mut dyn Ui) {
        match self.computer.hint_job.as_ref().map(Job::next) {
            Some(Ok(Some(choice))) => {
                (self.computer.hint_job, self.computer.hint) = (None, Some(choice.clone()));
                self.tell(Event::Hinted(choice), ui);
            }
            Some(Err(Finished)) => self.computer.hint_job = None,
            Some(Ok(None)) | None => {}
        }
        let Some(answer) = self.computer.thought.as_ref().and_then(|job| job.next().transpose())
        else {
            return;
        };
        // Only a move that is played lifts this, so that a failure is not tried again and again.
        self.computer.paused = true;
        match answer {
            Ok(Ok(Choice::Square(cell))) => self.place(&[cell], ui),
            Ok(Ok(Choice::Turn(moves))) => self.race(&moves[..moves.len().min(1)], ui),
            Ok(Ok(Choice::Decision(decision))) => self.decide(decision, ui),
            Ok(Err(problem)) => self.report(problem, ui),
            Err(Finished) => {}
        }
    }
}
