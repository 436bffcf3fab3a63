//! Live analysis. It goes on until it is turned off, or has nothing more to find.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use bondesjakk_core::Cell;
use bondesjakk_engine::{Limits, ProgramError};
use coach::analysis::{
    Advice, Analyst, BalanceRequest, EvenMoves, Lines, LinesRequest, SquareMap, advise, balance,
    map_squares,
};
use stored_analysis::{Findings, PositionKey};
use table::Table;

use super::engine_choice::EngineChoice;
use super::workers::Workers;
use crate::analysis_tool::AnalysisTool;
use crate::job::{Finished, Job, Worker, drop_on_a_thread};

/// The search may take every core, so the frames that show the new position go first.
const HEAD_START_OF_FRAMES: Duration = Duration::from_millis(60);

/// What a tool has found so far.
#[derive(Debug, Clone, PartialEq)]
pub enum Analysis {
    Advice(Advice),
    Map(SquareMap),
    Balance(Vec<EvenMoves>),
    /// Another engine has failed.
    Failed(ProgramError),
}

impl Analysis {
    /// The best marks to place, if that is what was asked for.
    pub fn lines(&self) -> Option<&Lines> {
        if let Self::Advice(Advice::Place(lines)) = self { Some(lines) } else { None }
    }
}

#[derive(Default)]
pub struct Analyser {
    tool: Option<AnalysisTool>,
    left_out: Vec<Cell>,
    /// None until it has begun on the position.
    run: Option<Run>,
    analyst: Option<KeptAnalyst>,
}

#[derive(Clone, PartialEq)]
struct Request {
    tool: AnalysisTool,
    lines: LinesRequest,
    program: Option<PathBuf>,
}

struct Run {
    request: Request,
    analysis: Option<Analysis>,
    job: Option<Job<Analysis>>,
}

/// It outlasts the position, so that a program is not started again for each.
struct KeptAnalyst {
    program: Option<PathBuf>,
    /// The first job makes it.
    analyst: Arc<Mutex<Option<Analyst>>>,
}

impl Drop for KeptAnalyst {
    /// Ending a program may take a second.
    fn drop(&mut self) {
        drop_on_a_thread(std::mem::take(&mut self.analyst));
    }
}

impl Analyser {
    pub fn tool(&self) -> Option<AnalysisTool> {
        self.tool
    }

    pub fn is_on(&self) -> bool {
        self.tool.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.job.is_some())
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.run.as_ref()?.analysis.as_ref()
    }

    pub fn left_out(&self) -> &[Cell] {
        &self.left_out
    }

    pub fn take_up(&mut self, tool: Option<AnalysisTool>) {
        self.forget_position();
        self.tool = tool;
        self.analyst.take_if(|_| tool.is_none());
    }

    pub fn forget_position(&mut self) {
        (self.left_out, self.run) = (Vec::new(), None);
    }

    pub fn leave_out(&mut self, cell: Cell, is_left_out: bool) {
        self.left_out.retain(|&other| other != cell);
        self.left_out.extend(is_left_out.then_some(cell));
    }

    /// Begins again if the request has changed.
    pub fn keep_going(
        &mut self,
        table: &Table,
        lines: u8,
        engine: &EngineChoice,
        workers: &Workers,
    ) {
        let Some((tool, game)) = self.tool.zip(table.game().club_game()) else { return };
        let lines = LinesRequest { count: lines.into(), without: self.left_out.clone() };
        let request = Request { tool, lines, program: engine.program.clone() };
        if self.run.as_ref().is_some_and(|run| run.request == request) || table.ending().is_some() {
            return;
        }
        self.analyst.take_if(|kept| kept.program != engine.program);
        let kept = self.analyst.get_or_insert_with(|| KeptAnalyst {
            program: engine.program.clone(),
            analyst: Arc::default(),
        });
        let (analyst, engine) = (kept.analyst.clone(), engine.clone());
        let (game, asked) = (game.clone(), request.clone());
        let job = workers.start(move |worker| {
            worker.rest(HEAD_START_OF_FRAMES);
            let mut analyst = analyst.lock().unwrap_or_else(PoisonError::into_inner);
            if !worker.dropped.is_set() {
                let analyst = analyst.get_or_insert_with(|| engine.analyst(spare_cores()));
                analyse(analyst, &game, &asked, &engine.findings(), worker);
            }
        });
        self.run = Some(Run { request, analysis: None, job: Some(job) });
    }

    /// Gives our engine's lines if they have gone deeper, and are of all moves.
    pub fn poll(&mut self) -> Option<&Lines> {
        let run = self.run.as_mut()?;
        let mut is_deeper = false;
        while let Some(news) = run.job.as_ref().and_then(Job::next) {
            match news {
                Ok(deeper) => (run.analysis, is_deeper) = (Some(deeper), true),
                Err(Finished) => run.job = None,
            }
        }
        let is_plain = run.request.lines.without.is_empty() && run.request.program.is_none();
        run.analysis.as_ref()?.lines().filter(|_| is_deeper && is_plain)
    }
}

fn analyse(
    analyst: &mut Analyst,
    game: &club::Game,
    request: &Request,
    findings: &Findings,
    worker: &Worker<Analysis>,
) {
    let (limits, stop, key) =
        (Limits::default(), &worker.dropped, PositionKey::of(game.position()));
    let report = |analysis: Analysis| {
        // A search that is cut short gives what it has, which may be less than it last reported.
        if !stop.is_set() {
            keep(&analysis, key, !request.lines.without.is_empty(), findings);
            worker.send(analysis);
        }
    };
    let last = match request.tool {
        AnalysisTool::Lines => {
            let report = |advice| report(Analysis::Advice(advice));
            advise(analyst, game, &request.lines, limits, stop, report).map(Analysis::Advice)
        }
        AnalysisTool::Map => {
            let report = |map| report(Analysis::Map(map));
            map_squares(analyst, game, limits, stop, report).map(Analysis::Map)
        }
        AnalysisTool::Balance => {
            let report = |moves| report(Analysis::Balance(moves));
            let wanted = BalanceRequest::at(game.position());
            balance(analyst, game, wanted, limits, stop, report).map(Analysis::Balance)
        }
    };
    report(last.unwrap_or_else(Analysis::Failed));
}

fn keep(analysis: &Analysis, key: PositionKey, is_left_out: bool, findings: &Findings) {
    match analysis {
        Analysis::Advice(Advice::Place(lines)) => findings.keep_lines(key, lines, is_left_out),
        Analysis::Advice(Advice::ChooseSide(sides)) => {
            findings.keep_lines(key, &sides.lines, false)
        }
        // The position is worth the weakest offer, and not the best.
        Analysis::Advice(Advice::Keep(offers)) => findings.keep_lines(key, offers, true),
        Analysis::Advice(Advice::Offer(fifths)) if fifths.after_fourth.is_none() => {
            findings.keep_lines(key, &fifths.ranked, true)
        }
        Analysis::Map(map) => findings.keep_map(key, map),
        Analysis::Advice(Advice::Offer(_)) | Analysis::Balance(_) | Analysis::Failed(_) => {}
    }
}

/// One core is left to the rest of the computer, unless that would be half of it.
fn spare_cores() -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    if cores > 2 { cores - 1 } else { cores }
}
