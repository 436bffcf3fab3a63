//! What the engine is asked about a game.

use super::analyser::Analyser;
use super::reviewer::Reviewer;
use super::solver::Solver;

#[derive(Default)]
pub struct EngineJobs {
    pub analyser: Analyser,
    pub solver: Solver,
    pub reviewer: Reviewer,
}

impl EngineJobs {
    pub fn is_busy(&self) -> bool {
        self.analyser.is_busy() || self.solver.is_busy() || self.reviewer.progress().is_some()
    }

    pub fn forget_position(&mut self) {
        self.analyser.forget_position();
        self.solver = Solver::default();
    }
}
