//! Live analysis. It goes on until it is turned off, or has nothing more to find.

use std::thread;
use std::time::Duration;

use bondesjakk_core::Cell;
use bondesjakk_engine::{Analysis, AnalysisRequest, Engine, Limits, Options};
use table::Table;

use super::workers::Workers;
use crate::job::{Finished, Job};

/// The search may take every core, so the frames that show the new position go first.
const HEAD_START_OF_FRAMES: Duration = Duration::from_millis(60);

#[derive(Default)]
pub struct Analyser {
    is_on: bool,
    left_out: Vec<Cell>,
    /// None until it has begun on the position.
    run: Option<Run>,
}

struct Run {
    request: AnalysisRequest,
    analysis: Analysis,
    job: Option<Job<Analysis>>,
}

impl Analyser {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn is_busy(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.job.is_some())
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.run.as_ref().map(|run| &run.analysis)
    }

    pub fn left_out(&self) -> &[Cell] {
        &self.left_out
    }

    pub fn turn(&mut self, on: bool) {
        *self = Self { is_on: on, ..Self::default() };
    }

    pub fn forget_position(&mut self) {
        self.turn(self.is_on);
    }

    pub fn leave_out(&mut self, cell: Cell, is_left_out: bool) {
        self.left_out.retain(|&other| other != cell);
        self.left_out.extend(is_left_out.then_some(cell));
    }

    /// Begins again if the request has changed.
    pub fn keep_going(&mut self, table: &Table, lines: u8, workers: &Workers) {
        let Some(game) = table.game().club_game() else { return };
        let mut request = AnalysisRequest::best(lines.into());
        request.without = self.left_out.clone();
        let is_asked = self.run.as_ref().is_some_and(|run| run.request == request);
        if !self.is_on || is_asked || table.ending().is_some() {
            return;
        }
        let (game, asked) = (game.clone(), request.clone());
        let job = workers.start(move |worker| {
            worker.rest(HEAD_START_OF_FRAMES);
            if worker.dropped.is_set() {
                return;
            }
            let situation = (&club::board_line(&game)).into();
            let options = Options { threads: spare_cores(), ..Options::default() };
            let report = |so_far| worker.send(so_far);
            let limits = Limits::default();
            worker.send(Engine::new(options).analyse(
                &situation,
                limits,
                &asked,
                &worker.dropped,
                report,
            ));
        });
        self.run = Some(Run { request, analysis: Analysis::default(), job: Some(job) });
    }

    /// Gives the analysis if it has gone deeper, and is of all moves.
    pub fn poll(&mut self) -> Option<&Analysis> {
        let run = self.run.as_mut()?;
        let mut is_deeper = false;
        while let Some(news) = run.job.as_ref().and_then(Job::next) {
            match news {
                Ok(deeper) => (run.analysis, is_deeper) = (deeper, true),
                Err(Finished) => run.job = None,
            }
        }
        (is_deeper && run.request.without.is_empty()).then_some(&run.analysis)
    }
}

/// One core is left to the rest of the computer, unless that would be half of it.
fn spare_cores() -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    if cores > 2 { cores - 1 } else { cores }
}
