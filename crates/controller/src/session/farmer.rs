//! The farmer: the full engine on the spare cores, which also thinks on the other player's time.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bondesjakk_engine::{Engine, Limits, Options, Stop, ThinkingTime};
use club::Move;
use rand::Rng;
use table::{Act, Game, Table};

use super::clock::TimeBudget;
use super::computer_moves;
use super::workers::Workers;
use crate::job::Job;

/// In a game without clocks.
const UNTIMED: ThinkingTime =
    ThinkingTime { usual: Duration::from_secs(3), most: Duration::from_secs(10) };
/// With clocks, a hard move may take so many times an even share of the time left.
const MOST_SHARES: u32 = 3;
/// A player who has walked away must not leave the fans running.
const LONGEST_PONDERING: Duration = Duration::from_secs(60);
const MEMORY: usize = 256_000_000;
const MOST_THREADS: usize = 16;

/// Clones share one engine, so a move begins with all that the pondering has found.
#[derive(Clone)]
pub struct Farmer(Arc<Mutex<Engine>>);

impl Farmer {
    pub fn new(seed: u64) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        // One core is left for the window.
        let threads = (cores - 1).clamp(1, MOST_THREADS);
        Self(Arc::new(Mutex::new(Engine::new(Options { memory: MEMORY, threads, seed }))))
    }

    /// The farmer's seat, if it is a person's turn to answer one of its marks.
    pub fn seat_that_may_ponder(table: &Table) -> Option<usize> {
        let position = table.game().club_game()?.position();
        let seat = 1 - table.seat_to_act()?;
        let is_under_way = position.board_moves() > 0 && position.stage().is_none();
        let is_answered = table.is_persons_turn() && table.players()[seat].control.is_farmer();
        (is_under_way && is_answered).then_some(seat)
    }

    /// Searches the other's position, and so mostly the replies that are likeliest to come.
    pub fn ponder(&self, game: &Game, workers: &Workers) -> Job<()> {
        let (farmer, game) = (self.clone(), game.club_game().map(club::board_line));
        workers.start(move |worker| {
            if let Some(game) = &game {
                farmer.engine().search(
                    &game.into(),
                    Limits::time(LONGEST_PONDERING),
                    &worker.dropped,
                );
            }
        })
    }

    pub fn act(
        &self,
        game: &Game,
        seat: usize,
        budget: Option<TimeBudget>,
        hurry: &Stop,
        rng: &mut impl Rng,
    ) -> Option<Act> {
        let (time, started) = (budget.map_or(UNTIMED, thinking_time), std::time::Instant::now());
        let stop = hurry.or_at(started + time.most);
        let mut engine = self.engine();
        computer_moves::club_choice(game, seat, &mut engine, &stop, rng).or_else(|| {
            let situation = (&club::board_line(game.club_game()?)).into();
            Some(Move::Place(engine.search_paced(&situation, time, &stop).best()?).into())
        })
    }

    /// Waits until a pondering that has been dropped has noticed it.
    fn engine(&self) -> MutexGuard<'_, Engine> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn thinking_time(budget: TimeBudget) -> ThinkingTime {
    ThinkingTime {
        usual: budget.for_move,
        most: (budget.for_move * MOST_SHARES).min(budget.at_most),
    }
}
