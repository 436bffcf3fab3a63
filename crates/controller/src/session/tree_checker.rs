//! The check of the whole tree, which goes on while the user moves about in it.

use std::time::{Duration, Instant};

use bondesjakk_engine::ProgramError;
use coach::analysis::Effort;
use stored_analysis::{TreeReport, check_tree};

use super::engine_choice::EngineChoice;
use super::workers::Workers;
use crate::job::{Finished, Job};

const BETWEEN_REPORTS: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct TreeChecker {
    report: Option<TreeReport>,
    failure: Option<ProgramError>,
    job: Option<Job<Result<TreeReport, ProgramError>>>,
}

impl TreeChecker {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// The latest, also of a check that has been stopped.
    pub fn report(&self) -> Option<&TreeReport> {
        self.report.as_ref()
    }

    /// Why another engine has ended the check.
    pub fn failure(&self) -> Option<&ProgramError> {
        self.failure.as_ref()
    }

    pub(super) fn start(&mut self, game: club::Game, engine: EngineChoice, workers: &Workers) {
        self.failure = None;
        self.job = Some(workers.start(move |worker| {
            let mut last_report = Instant::now();
            let hear = |report: &TreeReport| {
                if last_report.elapsed() >= BETWEEN_REPORTS {
                    worker.send(Ok(report.clone()));
                    last_report = Instant::now();
                }
            };
            let (findings, analyst) = (engine.findings(), &mut engine.analyst(1));
            worker.send(check_tree(
                &findings,
                analyst,
                &game,
                Effort::default(),
                &worker.dropped,
                hear,
            ));
        }));
    }

    pub(super) fn stop(&mut self) {
        self.job = None;
    }

    pub(super) fn poll(&mut self) {
        while let Some(news) = self.job.as_ref().and_then(Job::next) {
            match news {
                Ok(Ok(report)) => self.report = Some(report),
                Ok(Err(error)) => self.failure = Some(error),
                Err(Finished) => self.job = None,
            }
        }
    }
}
