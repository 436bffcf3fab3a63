//! The search for a forced win in the position that is shown.

use std::time::Duration;

use bondesjakk_engine::{Engine, Limits, Options, Solution};

use stored_analysis::{Finding, Findings, PositionKey};

use super::workers::Workers;
use crate::job::Job;

const TIME: Duration = Duration::from_secs(60);
/// Room for a minute's proof.
const MEMORY: usize = 400_000_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solving {
    Working,
    Done(Solution),
}

#[derive(Default)]
pub struct Solver {
    state: Option<Solving>,
    job: Option<Job<Solution>>,
}

impl Solver {
    pub fn start(game: club::Game, findings: Findings, workers: &Workers) -> Self {
        let job = workers.start(move |worker| {
            let situation = (&club::board_line(&game)).into();
            let options = Options { memory: MEMORY, ..Options::default() };
            let solution =
                Engine::new(options).solve(&situation, Limits::time(TIME), &worker.dropped);
            if let Solution::Win(line) = &solution {
                let win = Finding::of_win(line.clone());
                findings.keep_with_first_move(PositionKey::of(game.position()), &win);
            }
            worker.send(solution);
        });
        Self { state: Some(Solving::Working), job: Some(job) }
    }

    pub fn state(&self) -> Option<&Solving> {
        self.state.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn poll(&mut self) {
        if let Some(answer) = self.job.as_ref().and_then(Job::next) {
            *self =
                Self { state: Some(Solving::Done(answer.unwrap_or(Solution::Unknown))), job: None };
        }
    }
}
