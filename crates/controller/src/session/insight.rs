//! What the engine says about a game: live analysis and the review.

use std::time::Duration;

use bondesjakk_core::NodeId;
use bondesjakk_engine::{Analysis, Limits};
use coach::Puzzle;
use coach::review::{self, Review};

use super::workers::Workers;
use crate::job::{Finished, Job};
use crate::table::Table;

const LINES: usize = 3;
/// After this the lines rarely change, and the fan can rest.
const ANALYSIS_TIME: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Insight {
    analyser: Analyser,
    reviewer: Option<Reviewer>,
}

#[derive(Default)]
enum Analyser {
    #[default]
    Off,
    /// Has nothing yet for the position.
    Waiting,
    Working(Analysis, Job<Analysis>),
    Done(Analysis),
}

struct Reviewer {
    line: Vec<NodeId>,
    progress: f32,
    job: Job<ReviewNews>,
}

enum ReviewNews {
    Progress(f32),
    Done(Box<Reviewed>),
}

/// A finished review. It outlasts the study, so that the moves can be tried again.
pub struct Reviewed {
    pub review: Review,
    pub line: Vec<NodeId>,
    /// The number of the move that each remark is about.
    pub numbers: Vec<usize>,
    /// The wins that people missed, and not computers.
    pub missed_by_people: Vec<Puzzle>,
}

impl Insight {
    pub fn is_busy(&self) -> bool {
        self.reviewer.is_some() || matches!(self.analyser, Analyser::Working(..))
    }

    pub fn is_analysing(&self) -> bool {
        !matches!(self.analyser, Analyser::Off)
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        match &self.analyser {
            Analyser::Working(analysis, _) | Analyser::Done(analysis) => Some(analysis),
            Analyser::Off | Analyser::Waiting => None,
        }
    }

    pub fn set_analysing(&mut self, on: bool) {
        self.analyser = if on { Analyser::Waiting } else { Analyser::Off };
    }

    pub fn forget_position(&mut self) {
        self.set_analysing(self.is_analysing());
    }

    pub fn keep_analysing(&mut self, table: &Table, workers: &Workers) {
        let Some(game) = table.full_game().club_game() else { return };
        if !matches!(self.analyser, Analyser::Waiting) || table.ending().is_some() {
            return;
        }
        let game = game.clone();
        let job = workers.start(move |worker| {
            let situation = (&club::board_line(&game)).into();
            let limits = Limits::time(ANALYSIS_TIME);
            let report = |so_far| worker.send(so_far);
            worker.send(coach::engine(0).analyse(
                &situation,
                limits,
                LINES,
                &worker.dropped,
                report,
            ));
        });
        self.analyser = Analyser::Working(Analysis::default(), job);
    }

    pub fn poll_analysis(&mut self) {
        while let Analyser::Working(analysis, job) = &mut self.analyser
            && let Some(news) = job.next()
        {
            match news {
                Ok(deeper) => *analysis = deeper,
                Err(Finished) => self.analyser = Analyser::Done(std::mem::take(analysis)),
            }
        }
    }

    pub fn review_progress(&self) -> Option<f32> {
        self.reviewer.as_ref().map(|reviewer| reviewer.progress)
    }

    pub fn line_in_review(&self) -> Option<&[NodeId]> {
        self.reviewer.as_ref().map(|reviewer| &reviewer.line[..])
    }

    pub fn start_review(&mut self, table: &Table, workers: &Workers) {
        let Some(game) = table.full_game().club_game() else { return };
        let line = game.line().to_vec();
        let table = table.clone();
        let job = workers.start(move |worker| {
            let report = |part| worker.send(ReviewNews::Progress(part));
            if let Some(reviewed) = review_line(table, &worker.dropped, report) {
                worker.send(ReviewNews::Done(reviewed.into()));
            }
        });
        self.reviewer = Some(Reviewer { line, progress: 0.0, job });
    }

    pub fn stop_review(&mut self) {
        self.reviewer = None;
    }

    pub fn poll_review(&mut self) -> Option<Reviewed> {
        loop {
            let reviewer = self.reviewer.as_mut()?;
            match reviewer.job.next()? {
                Ok(ReviewNews::Progress(part)) => reviewer.progress = reviewer.progress.max(part),
                Ok(ReviewNews::Done(reviewed)) => {
                    self.reviewer = None;
                    return Some(*reviewed);
                }
                Err(Finished) => self.reviewer = None,
            }
        }
    }
}

fn review_line(
    mut table: Table,
    stop: &bondesjakk_engine::Stop,
    progress: impl Fn(f32) + Sync,
) -> Option<Reviewed> {
    // Only at the end is it certain who has which side.
    table.game_mut().go_to_step(usize::MAX);
    let game = table.full_game().club_game()?;
    let marks = club::board_line(game);
    let review = review::review(&marks, stop, progress)?;
    let is_persons =
        |puzzle: &&Puzzle| table.players()[puzzle.position.to_move().index()].is_person();
    Some(Reviewed {
        line: game.line().to_vec(),
        numbers: review::move_numbers(&marks).split_off(review.skipped),
        missed_by_people: review.missed_wins.iter().filter(is_persons).cloned().collect(),
        review,
    })
}
