use coach::learn::Task;
use table::{Act, Game};

use super::computer_moves;
use super::workers::Workers;
use crate::event::Event;
use crate::job::Job;

/// The hint for one position.
#[derive(Default)]
pub enum Hint {
    #[default]
    None,
    Sought(Job<Act>),
    Found(Act),
}

impl Hint {
    pub fn seek(game: &Game, workers: &mut Workers) -> Self {
        let game = game.clone();
        let seed = workers.next_seed();
        let mut rng = workers.next_rng();
        Self::Sought(workers.start(move |worker| {
            if let Some(act) =
                computer_moves::hint(&game, &mut coach::engine(seed), &worker.hurry, &mut rng)
            {
                worker.send(act);
            }
        }))
    }

    /// The best move in a game need not be the one that a task asks for.
    pub fn seek_in_task(game: &club::Game, task: &Task, workers: &Workers) -> Self {
        let game = club::board_line(game);
        let task = task.clone();
        Self::Sought(workers.start(move |worker| {
            if let Some(cell) = task.right_move(&game, &worker.hurry) {
                worker.send(club::Move::Place(cell).into());
            }
        }))
    }

    pub fn is_sought(&self) -> bool {
        matches!(self, Self::Sought(_))
    }

    pub fn act(&self) -> Option<&Act> {
        if let Self::Found(act) = self { Some(act) } else { None }
    }

    /// What still holds after these moves.
    pub fn after(&self, done: &Act) -> Self {
        self.act().and_then(|act| act.rest_after(done)).map_or(Self::None, Self::Found)
    }

    pub fn poll(&mut self) -> Option<Event> {
        let Self::Sought(job) = self else { return None };
        *self = job.next()?.map_or(Self::None, Self::Found);
        Some(Event::Hinted(self.act()?.clone()))
    }
}
