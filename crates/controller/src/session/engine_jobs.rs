//! What the engine is asked about a game.

use super::analyser::Analyser;
use super::recaller::Recaller;
use super::reviewer::Reviewer;
use super::solver::Solver;
use super::tree_checker::TreeChecker;

#[derive(Default)]
pub struct EngineJobs {
    pub analyser: Analyser,
    pub solver: Solver,
    pub reviewer: Reviewer,
    pub recaller: Recaller,
    pub tree_checker: TreeChecker,
}

impl EngineJobs {
    pub fn is_busy(&self) -> bool {
        self.analyser.is_busy()
            || self.solver.is_busy()
            || self.reviewer.progress().is_some()
            || self.tree_checker.is_running()
    }

    pub fn forget_position(&mut self) {
        self.analyser.forget_position();
        self.recaller.forget_position();
        self.solver = Solver::default();
    }

    /// After a change that gives the tree's positions other names or other marks.
    pub fn forget_tree(&mut self) {
        (self.recaller, self.tree_checker) = Default::default();
    }
}
