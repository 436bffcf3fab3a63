//! Another engine as a player or an analyst, spoken to in the Gomocup protocol.

mod error;
mod extension;
mod findings;
mod grid;
mod iterations;
mod order;
mod output;
mod process;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bondesjakk_core::{Cell, Game, Setup};
pub use error::ProgramError;
use extension::Analysing;
pub use findings::{Claim, ProgramAnalysis, ProgramLine};
use grid::{Grid, point, rule_number};
use order::Listed;
use process::{Process, STARTING_TIME};

use crate::{AnalysisRequest, Limits, Stop};

/// Some engines drop a command that comes right after their own move.
const BREATHING_TIME: Duration = Duration::from_millis(10);

/// The time for a game with no clock. Not every engine reads a match time of 0 as no limit.
const UNTIMED: Duration = Duration::from_secs(100_000);

/// An engine in a process of its own. After any error it is ended, and the next move starts it anew.
pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    time: Duration,
    grace: Duration,
    /// The time for the whole game, and what is left of it.
    match_time: Duration,
    time_left: Duration,
    running: Option<Running>,
    /// Analysis has a process of its own, since the extension gives some commands another meaning.
    analysing: Option<Analysing>,
}

struct Running {
    process: Process,
    setup: Setup,
    /// The marks that it knows of.
    marks: Vec<Listed>,
    last_answer: Instant,
}

impl Program {
    /// It is told that it has `time` for a move, and is given up on `grace` after that.
    pub fn new(path: PathBuf, arguments: Vec<OsString>, time: Duration, grace: Duration) -> Self {
        Self {
            path,
            arguments,
            time,
            grace,
            match_time: UNTIMED,
            time_left: UNTIMED,
            running: None,
            analysing: None,
        }
    }

    /// Changes the time for a move.
    pub fn set_time(&mut self, time: Duration) {
        self.time = time;
    }

    /// Says what its clock had at the start, and what it shows now.
    pub fn set_clock(&mut self, at_start: Duration, left: Duration) {
        (self.match_time, self.time_left) = (at_start, left);
    }

    /// Asks for a move, which is then known to be legal.
    pub fn play(&mut self, game: &Game, stop: &Stop) -> Result<Cell, ProgramError> {
        let called = Instant::now();
        let mut marks = order::listing(game);
        let has_pass = marks.iter().any(|(cell, _)| cell.is_none());
        match self.ask(game, &marks, called, stop) {
            // A pass is an extension of the protocol, which not every engine knows.
            Err(ProgramError::Refused(_) | ProgramError::Crashed) if has_pass => {
                marks.retain(|(cell, _)| cell.is_some());
                self.ask(game, &marks, called, stop)
            }
            answer => answer,
        }
    }

    /// Asks for the best few moves, through Yixin-Board's extension of the protocol, and reports
    /// after each iteration. When stopped it gives what it has, and the engine keeps running.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        request: &AnalysisRequest,
        stop: &Stop,
        mut report: impl FnMut(ProgramAnalysis),
    ) -> Result<ProgramAnalysis, ProgramError> {
        let setup = game.position().setup();
        Grid::of(setup)?;
        if game.position().outcome().is_some() || stop.is_set() {
            return Ok(ProgramAnalysis::default());
        }
        let mut engine = match self.analysing.take().filter(|engine| engine.setup == setup) {
            Some(engine) => engine,
            None => {
                let process = Process::start(&self.path, &self.arguments)?;
                match Analysing::start(process, setup, stop) {
                    Err(ProgramError::Stopped) => return Ok(ProgramAnalysis::default()),
                    started => started?,
                }
            }
        };
        let analysis = engine.analyse(game, limits, request, self.grace, stop, &mut report)?;
        self.analysing = Some(engine);
        Ok(analysis)
    }

    /// Its clock has run since `called`.
    fn ask(
        &mut self,
        game: &Game,
        marks: &[Listed],
        called: Instant,
        stop: &Stop,
    ) -> Result<Cell, ProgramError> {
        let position = game.position();
        let (setup, me) = (position.setup(), position.to_move());
        let grid = Grid::of(setup)?;

        let continues = |running: &Running| {
            running.setup == setup
                && running.marks.last().is_some_and(|&(_, mark)| mark == me)
                && marks.split_last().is_some_and(|(&(cell, mark), before)| {
                    cell.is_some() && mark != me && before == running.marks
                })
        };
        let (mut running, request) = match (self.running.take().filter(continues), marks.last()) {
            (Some(running), Some(&(cell, _))) => (running, format!("TURN {}", grid.name(cell))),
            (_, None) => (self.start(setup, grid, stop)?, "BEGIN".to_owned()),
            _ => {
                let lines = grid.listing(marks, me);
                (self.start(setup, grid, stop)?, format!("BOARD\n{lines}DONE"))
            }
        };
        std::thread::sleep(BREATHING_TIME.saturating_sub(running.last_answer.elapsed()));
        // Starting it may have taken some of its time.
        let left = self.time_left.saturating_sub(called.elapsed());
        let [turn, left] = [self.time.min(left / 2), left].map(|time| time.as_millis());
        running.process.send(format!("INFO timeout_turn {turn}\nINFO time_left {left}\n{request}"));
        let read = |line: &str| Some((line.to_owned(), grid.cell(point(line)?)));
        let (text, cell) = running.process.answer(self.time + self.grace, stop, read)?;
        position.check(cell).map_err(|_| ProgramError::Illegal(text))?;
        (running.marks, running.last_answer) =
            ([marks, &[(Some(cell), me)]].concat(), Instant::now());
        self.running = Some(running);
        self.time_left = self.time_left.saturating_sub(called.elapsed());
        Ok(cell)
    }

    fn start(&self, setup: Setup, grid: Grid, stop: &Stop) -> Result<Running, ProgramError> {
        let rule = rule_number(setup.rule());
        let process = Process::start(&self.path, &self.arguments)?;
        process.send(format!("START {}", grid.side));
        process
            .answer(STARTING_TIME, stop, |line| line.eq_ignore_ascii_case("OK").then_some(()))?;
        process
            .send(format!("INFO rule {rule}\nINFO timeout_match {}", self.match_time.as_millis()));
        Ok(Running { process, setup, marks: Vec::new(), last_answer: Instant::now() })
    }
}
