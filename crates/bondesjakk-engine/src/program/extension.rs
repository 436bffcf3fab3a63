//! Analysis through Yixin-Board's extension of the protocol.

use std::time::{Duration, Instant};

use bondesjakk_core::{Cell, Game, Position, Rule, Setup};

use super::error::ProgramError;
use super::findings::ProgramAnalysis;
use super::grid::{Grid, Point, rule_number};
use super::iterations::{Iterations, Lettering};
use super::order;
use super::output::{self, Named, Output};
use super::process::{Process, STARTING_TIME};
use crate::{AnalysisRequest, Limits, Stop};

/// To Yixin-Board's engines this is renju, and to all others the continuous game.
const RENJU: u8 = 2;
/// The clock of a search with no limit, in milliseconds. It fits in 32 bits.
const ENDLESS: u128 = 2_000_000_000;
/// A command that an engine may have dropped is repeated this often.
const REPEAT: Duration = Duration::from_millis(100);
/// How long past its time an engine may take to name a first value.
const WAIT_FOR_VALUE: Duration = Duration::from_secs(1);
const TRIAL_TIME: Duration = Duration::from_millis(20);
/// An engine may load its weights at the first search.
const TRIAL_GRACE: Duration = Duration::from_secs(5);

/// An engine that has shown that it can analyse.
pub struct Analysing {
    process: Process,
    pub setup: Setup,
    grid: Grid,
    lettering: Lettering,
    has_blocks: bool,
}

impl Analysing {
    pub fn start(process: Process, setup: Setup, stop: &Stop) -> Result<Self, ProgramError> {
        let (grid, lettering) = (Grid::of(setup)?, Lettering::ALL[0]);
        let mut engine = Self { process, setup, grid, lettering, has_blocks: false };
        engine.restart(STARTING_TIME, stop)?;
        engine.process.send("INFO show_detail 3\nyxshowinfo".into());
        // An engine may know the extension without that greeting.
        match engine.restart(STARTING_TIME, stop) {
            Ok(()) | Err(ProgramError::Refused(_)) => {}
            Err(error) => return Err(error),
        }
        engine.trial(stop).map_err(|error| match error {
            ProgramError::Refused(_) | ProgramError::Timeout => ProgramError::NoAnalysis,
            error => error,
        })?;
        let rule = if setup.rule() == Rule::Renju { RENJU } else { rule_number(setup.rule()) };
        engine.wait_until_idle(TRIAL_GRACE, stop)?;
        engine.process.send(format!("INFO rule {rule}"));
        Ok(engine)
    }

    /// A short search shows whether the engine names values, and how it letters the squares.
    fn trial(&mut self, stop: &Stop) -> Result<(), ProgramError> {
        // Off both diagonals and both middle lines, so that the letterings differ there.
        let corner = Cell::new(self.grid.side * 2 / 3 - 2, self.grid.side / 2 - 2);
        let cells = [(0, 0), (1, 0), (1, 1), (2, 2)];
        let cells = cells.map(|(x, y)| Cell::new(corner.x + x, (corner.y - 2).max(0) + y));
        let position = Position::composed(self.setup, cells);
        let game = Game::new(position.map_err(|_| ProgramError::Unsupported)?);
        let request = AnalysisRequest::best(1);
        let mut heard = Iterations::new(game.position(), &request, self.grid, self.lettering);
        self.ask(&game, &request, Limits::time(TRIAL_TIME));
        let limits = Limits::time(TRIAL_TIME);
        let played = self.listen(&mut heard, limits, TRIAL_GRACE, stop, &mut |_| {})?;
        heard.finish(Named::Point(played));
        if stop.is_set() {
            return Err(ProgramError::Stopped);
        } else if !heard.has_heard_a_value {
            return Err(ProgramError::NoAnalysis);
        }
        let fits = |lettering: &Lettering| {
            let cell = heard.best_as_named.map(|best| lettering.cell(best, self.grid));
            cell == Some(self.grid.cell(played))
        };
        self.lettering = Lettering::ALL.into_iter().find(fits).unwrap_or(self.lettering);
        Ok(())
    }

    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        request: &AnalysisRequest,
        grace: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(ProgramAnalysis),
    ) -> Result<ProgramAnalysis, ProgramError> {
        // A stop here would cost the process, and the answer is moments away.
        self.wait_until_idle(grace, &Stop::new())?;
        self.ask(game, request, limits);
        let mut heard = Iterations::new(game.position(), request, self.grid, self.lettering);
        let played = self.listen(&mut heard, limits, grace, stop, report)?;
        heard.finish(Named::Point(played));
        if heard.analysis.lines.is_empty()
            && !game.position().board().is_free(self.grid.cell(played))
        {
            return Err(ProgramError::Illegal(format!("{},{}", played[0], played[1])));
        }
        Ok(heard.analysis)
    }

    fn restart(&self, patience: Duration, stop: &Stop) -> Result<(), ProgramError> {
        self.process.send(format!("START {}", self.grid.side));
        self.process.answer(patience, stop, |line| line.eq_ignore_ascii_case("OK").then_some(()))
    }

    /// Some engines drop the commands that come right after their own move.
    fn wait_until_idle(&self, grace: Duration, stop: &Stop) -> Result<(), ProgramError> {
        let began = Instant::now();
        loop {
            match self.restart(REPEAT, stop) {
                Err(ProgramError::Timeout) if began.elapsed() < grace => {}
                answer => return answer,
            }
        }
    }

    fn ask(&mut self, game: &Game, request: &AnalysisRequest, limits: Limits) {
        // We keep the time. Left to itself, an engine would save some of it.
        let time = limits.time.map(|time| time.saturating_mul(2).saturating_add(WAIT_FOR_VALUE));
        let time = time.map_or(ENDLESS, |time| time.as_millis().min(ENDLESS));
        let nodes = limits.nodes.map_or(-1, |nodes| nodes.clamp(1, i32::MAX as u64) as i64);
        let squares = self.grid.side.pow(2) as u32;
        let depth = limits.depth.map_or(squares, |depth| depth.clamp(1, squares));
        let position = game.position();
        let marks = self.grid.listing(&order::listing(game), position.to_move());
        let mut commands = format!(
            "INFO timeout_match {ENDLESS}\nINFO timeout_turn {time}\nINFO time_left {ENDLESS}\n\
             INFO max_node {nodes}\nINFO max_depth {depth}\nyxboard\n{marks}DONE\n"
        );
        if self.has_blocks {
            commands += "yxblockreset\n";
        }
        let cells = self.setup.size().region().cells();
        let blocked = cells.filter(|&cell| position.board().is_free(cell) && !request.allows(cell));
        let blocked: String = blocked.map(|cell| self.grid.name(Some(cell)) + "\n").collect();
        self.has_blocks = !blocked.is_empty();
        if self.has_blocks {
            commands += &format!("yxblock\n{blocked}DONE\n");
        }
        let count = request.variations.clamp(1, squares as usize);
        self.process.send(format!("{commands}yxnbest {count}"));
    }

    /// Hears the search out, and tells it to stop at a limit. Gives the move that it ends with.
    fn listen(
        &self,
        heard: &mut Iterations,
        limits: Limits,
        grace: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(ProgramAnalysis),
    ) -> Result<Point, ProgramError> {
        let began = Instant::now();
        // When it was first told to stop, and when last.
        let mut told: Option<(Instant, Instant)> = None;
        loop {
            let is_due = stop.is_set() || has_reached(limits, &heard.analysis, began.elapsed());
            match told {
                Some((first, _)) if first.elapsed() > grace => return Err(ProgramError::Timeout),
                Some((_, last)) if last.elapsed() < REPEAT => {}
                None if !is_due => {}
                _ => {
                    self.process.send("yxstop".into());
                    let now = Instant::now();
                    told = Some((told.map_or(now, |(first, _)| first), now));
                }
            }
            match self.process.next_line()?.map_or(Output::Other, |line| output::read(&line)) {
                Output::Move(played) => return Ok(played),
                output => {
                    if heard.hear(output) {
                        report(heard.analysis.clone());
                    }
                }
            }
        }
    }
}

fn has_reached(limits: Limits, so_far: &ProgramAnalysis, elapsed: Duration) -> bool {
    let extra = if so_far.lines.is_empty() { WAIT_FOR_VALUE } else { Duration::ZERO };
    limits.time.is_some_and(|time| elapsed >= time.saturating_add(extra))
        || limits.nodes.is_some_and(|nodes| so_far.nodes >= nodes.max(1))
        || limits.depth.is_some_and(|depth| so_far.depth >= depth.max(1))
}
