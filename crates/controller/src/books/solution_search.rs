//! The search for every first move that wins, on a thread.

use std::time::Duration;

use bondesjakk_core::Position;
use coach::learn::Task;
use coach::learn::book::{Goal, Means, Solutions, every_solution};

use super::lines::judge_first_moves;
use crate::job::{Finished, Job, Wake};

const TIME: Duration = Duration::from_secs(120);

/// What counts as a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SolutionKind {
    By(Means),
    /// Any first move that keeps within the limit of the book's problem on the table.
    WithinLimit,
}

impl SolutionKind {
    /// The one that is nearest to what a problem asks for.
    pub fn suiting(goal: Goal) -> Self {
        match goal {
            Goal::Fours => Self::By(Means::Fours),
            Goal::Threats | Goal::Win => Self::By(Means::Threats),
            Goal::ThreeMoves | Goal::Marks(_) => Self::WithinLimit,
        }
    }
}

pub struct SolutionSearch {
    pub position: Position,
    pub kind: SolutionKind,
    /// None until the first moves are listed.
    pub found: Option<Solutions>,
    first_moves: usize,
    job: Option<Job<Solutions>>,
}

impl SolutionSearch {
    pub(crate) fn by(means: Means, position: Position, wake: &Wake) -> Self {
        let searched = position.clone();
        let job = Job::start(wake, move |worker| {
            every_solution(&searched, means, TIME, &worker.dropped, |found| {
                worker.send(found.clone())
            });
        });
        Self {
            position,
            kind: SolutionKind::By(means),
            found: None,
            first_moves: 0,
            job: Some(job),
        }
    }

    pub(crate) fn within_limit(task: Task, wake: &Wake) -> Self {
        let position = task.puzzle.position.clone();
        let job = Job::start(wake, move |worker| {
            judge_first_moves(&task, &worker.dropped, |found| worker.send(found.clone()))
        });
        Self {
            position,
            kind: SolutionKind::WithinLimit,
            found: None,
            first_moves: 0,
            job: Some(job),
        }
    }

    /// The part of the first moves that is decided, for as long as the search goes on.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref()?;
        let left = self.found.as_ref().map(|found| found.undecided.len());
        Some(left.map_or(0.0, |left| 1.0 - left as f32 / self.first_moves.max(1) as f32))
    }

    pub(crate) fn stop(&mut self) {
        self.poll();
        self.job = None;
    }

    pub(crate) fn poll(&mut self) {
        while let Some(news) = self.job.as_ref().and_then(Job::next) {
            match news {
                Ok(found) => {
                    self.first_moves = self.first_moves.max(found.undecided.len());
                    self.found = Some(found);
                }
                Err(Finished) => self.job = None,
            }
        }
    }
}
