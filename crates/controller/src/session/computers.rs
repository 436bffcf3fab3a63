//! The computer players of one game.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use bondesjakk_engine::Engine;
use game_record::NodeId;
use settings::Settings;
use table::{Act, Control, Table};

use super::clock::TimeBudget;
use super::computer_moves;
use super::farmer::Farmer;
use super::programs::{ProgramTurn, Programs};
use super::workers::Workers;
use crate::event::Problem;
use crate::job::{Finished, Job, Worker};

/// How long a person who is stuck gets to see the last step or the dice, before the turn ends.
const STUCK_PACES: u32 = 3;
/// The same when they have a die that no piece can use, which they are told.
const DEAD_DIE_PACES: u32 = 5;

/// Each seat has its own, so that a weak level cannot read a strong one's searches.
#[derive(Default)]
pub struct Computers {
    /// An engine goes with its search and comes back with the answer. So a search that is
    /// dropped leaves no trace in the next, and a seeded game repeats.
    engines: HashMap<usize, Engine>,
    farmers: HashMap<usize, Farmer>,
    /// The position that a farmer thinks about on the other's time.
    pondering: Option<(NodeId, Job<()>)>,
    programs: Arc<Programs>,
    /// The threads that wait for earlier players' programs to end.
    leaving: Vec<JoinHandle<()>>,
}

/// A computer that is choosing what to do. Dropping it stops it.
pub struct Search {
    seat: usize,
    ready_at: Arc<OnceLock<Instant>>,
    job: Job<Answer>,
}

/// With the engine that went with the search. The farmer keeps its own.
type Answer = (Option<Engine>, Conclusion);

pub enum Conclusion {
    Act(Act),
    Problem(Problem),
    Nothing,
}

impl Search {
    /// The answer of `work` is held back until the search has taken `pace`.
    fn start(
        seat: usize,
        pace: Duration,
        workers: &Workers,
        work: impl FnOnce(&Worker<Answer>) -> Answer + Send + 'static,
    ) -> Self {
        let ready_at = Arc::new(OnceLock::new());
        let note_ready = ready_at.clone();
        let job = workers.start(move |worker| {
            let answer = work(worker);
            worker.linger(pace);
            let _ = note_ready.set(Instant::now());
            worker.send(answer);
        });
        Self { seat, ready_at, job }
    }

    pub fn seat(&self) -> usize {
        self.seat
    }

    pub fn hurry(&self) {
        self.job.hurry();
    }

    /// When it had its answer.
    pub fn ready_at(&self) -> Option<Instant> {
        self.ready_at.get().copied()
    }
}

impl Computers {
    pub fn think(
        &mut self,
        table: &Table,
        seat: usize,
        budget: Option<TimeBudget>,
        settings: &Settings,
        workers: &mut Workers,
    ) -> Search {
        if table.players()[seat].control.is_farmer() {
            return self.think_as_farmer(table, seat, budget, workers);
        }
        let game = table.game().clone();
        let control = table.players()[seat].control.clone();
        // A file from somebody else must not be able to run a program.
        let is_trusted = settings.programs().any(|known| control == Control::Program(known.into()));
        let engine = self.engines.remove(&seat);
        let programs = self.programs.clone();
        let seed = workers.next_seed();
        let mut rng = workers.next_rng();
        // The dice take their time to come to rest.
        let has_just_rolled = game.race_view().is_some_and(|view| !view.has_stepped());
        let pace =
            workers.pace() * if has_just_rolled && control != Control::Person { 2 } else { 1 };
        let program_time = settings.program_time();
        let deadline = budget.map(|budget| Instant::now() + budget.for_move);
        let pace = budget.map_or(pace, |budget| pace.min(budget.for_move));
        Search::start(seat, pace, workers, move |worker| {
            let mut engine = engine.unwrap_or_else(|| coach::engine(seed));
            let hurry = deadline.map_or_else(|| worker.hurry.clone(), |at| worker.hurry.or_at(at));
            let club_choice =
                computer_moves::club_choice(&game, seat, &mut engine, &hurry, &mut rng);
            let conclusion = match (club_choice, control) {
                (Some(act), _) => Conclusion::Act(act),
                (None, Control::Person) => {
                    let has_dead_die = game.race_view().is_some_and(|view| view.dice().left() > 0);
                    worker.linger(pace * if has_dead_die { DEAD_DIE_PACES } else { STUCK_PACES });
                    game.forced_act().map_or(Conclusion::Nothing, Conclusion::Act)
                }
                (None, Control::Computer(level)) => {
                    computer_moves::level_move(&game, level, &mut engine, &hurry, &mut rng)
                        .map_or(Conclusion::Nothing, Conclusion::Act)
                }
                (None, Control::Program(path)) if !is_trusted => {
                    Conclusion::Problem(Problem::UnknownProgram(path))
                }
                (None, Control::Program(path)) => {
                    let turn = ProgramTurn { seat, path: &path, time: program_time, budget };
                    match programs.ask(&game, turn, &worker.dropped) {
                        Ok(act) => Conclusion::Act(act),
                        Err(error) => Conclusion::Problem(Problem::Program { path, error }),
                    }
                }
            };
            (Some(engine), conclusion)
        })
    }

    fn think_as_farmer(
        &mut self,
        table: &Table,
        seat: usize,
        budget: Option<TimeBudget>,
        workers: &mut Workers,
    ) -> Search {
        let (game, farmer) = (table.game().clone(), self.farmer(seat, workers));
        let mut rng = workers.next_rng();
        let pace = budget.map_or(workers.pace(), |budget| workers.pace().min(budget.for_move));
        Search::start(seat, pace, workers, move |worker| {
            let act = farmer.act(&game, seat, budget, &worker.hurry, &mut rng);
            (None, act.map_or(Conclusion::Nothing, Conclusion::Act))
        })
    }

    /// Lets the farmer in `seat` think about the table's position, or with no seat stops that.
    pub fn ponder(&mut self, table: &Table, seat: Option<usize>, workers: &mut Workers) {
        let Some(seat) = seat else { return self.pondering = None };
        let position = table.game().current();
        if self.pondering.as_ref().is_none_or(|(pondered, _)| *pondered != position) {
            self.pondering =
                Some((position, self.farmer(seat, workers).ponder(table.game(), workers)));
        }
    }

    pub fn is_pondering(&self) -> bool {
        self.pondering.as_ref().is_some_and(|(_, job)| job.next().is_none())
    }

    fn farmer(&mut self, seat: usize, workers: &mut Workers) -> Farmer {
        self.farmers.entry(seat).or_insert_with(|| Farmer::new(workers.next_seed())).clone()
    }

    /// Makes way for other players. Their programs may take a second to end, so a thread waits.
    pub fn dismiss(&mut self) {
        self.engines.clear();
        self.farmers.clear();
        self.pondering = None;
        self.leaving.retain(|thread| !thread.is_finished());
        let programs = std::mem::take(&mut self.programs);
        self.leaving.extend(thread::Builder::new().spawn(move || programs.end()).ok());
    }

    /// None while it is still thinking.
    pub fn conclude(&mut self, search: &Search) -> Option<Conclusion> {
        match search.job.next()? {
            Ok((engine, conclusion)) => {
                self.engines.extend(engine.map(|engine| (search.seat, engine)));
                Some(conclusion)
            }
            Err(Finished) => Some(Conclusion::Nothing),
        }
    }
}

impl Drop for Computers {
    /// Another engine's process must end before ours does. Its search must be dropped first.
    fn drop(&mut self) {
        self.programs.end();
        for thread in self.leaving.drain(..) {
            let _ = thread.join();
        }
    }
}
