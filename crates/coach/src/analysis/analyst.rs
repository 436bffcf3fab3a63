//! The engine that analyses: ours, or another program.

use std::path::PathBuf;
use std::time::Duration;

use bondesjakk_core::{Cell, Game};
use bondesjakk_engine::{AnalysisRequest, Engine, Limits, Options, Program, ProgramError, Stop};

use super::lines::{Line, Lines, LinesRequest};
use super::opening_rule::{limited_squares, marks_in_zones, opening_binds};
use super::squares::after;
use super::symmetry::{Symmetries, repeated_squares};
use crate::Outlook;

/// How long a program may take to answer when it is told to stop.
const GRACE: Duration = Duration::from_secs(5);
/// About what our engine searches in a millisecond. A program gets the same time.
const NODES_A_MILLISECOND: u64 = 250;
/// A shorter search gains nothing from more threads.
const NODES_WORTH_THREADS: u64 = 50_000;
/// A program may play so many moves in a row without naming a value, from its book or by force.
const MAX_SILENT_MOVES: usize = 6;

/// Keep it from position to position: it remembers its searches, and a program stays running.
/// Dropping it ends the program, which may take a second.
pub struct Analyst {
    /// Also the solver for a program's analysis.
    pub(super) engine: Engine,
    threads: usize,
    program: Option<Program>,
}

impl Analyst {
    /// Our engine.
    pub fn own(threads: usize) -> Self {
        Self { engine: Engine::new(Options::default()), threads, program: None }
    }

    /// Another engine. It is started at the first question, and again after an error.
    pub fn program(path: PathBuf) -> Self {
        Self::from(Program::new(path, Vec::new(), Duration::ZERO, GRACE))
    }

    pub fn is_own(&self) -> bool {
        self.program.is_none()
    }

    /// The best moves, with a report after each iteration. Mirrored moves are one line, and under an
    /// opening rule the lines keep to its zones.
    pub fn lines(
        &mut self,
        game: &club::Game,
        request: &LinesRequest,
        limits: Limits,
        stop: &Stop,
        mut report: impl FnMut(Lines),
    ) -> Result<Lines, ProgramError> {
        self.engine.set_threads(self.threads);
        self.lines_under_rule(game, request, limits, stop, &mut report)
    }

    /// The same, on as many threads as the engine has now.
    pub(super) fn lines_under_rule(
        &mut self,
        game: &club::Game,
        request: &LinesRequest,
        limits: Limits,
        stop: &Stop,
        report: &mut dyn FnMut(Lines),
    ) -> Result<Lines, ProgramError> {
        let (position, board) = (game.position(), club::board_line(game));
        let symmetries = Symmetries::of_board(position.board());
        let limited = limited_squares(position);
        let mut asked = AnalysisRequest::best(request.count);
        asked.without.extend(&request.without);
        asked.without.extend(request.without.iter().flat_map(|&cell| symmetries.mirrors(cell)));
        if let Some(limited) = &limited {
            let wanted = limited.iter().copied().filter(|&cell| asked.allows(cell));
            asked.among = symmetries.distinct(wanted).0;
            if asked.among.is_empty() {
                return Ok(Lines::default());
            }
        }
        // A program picks its own square of each set, and loses the set if that one is left out.
        if self.is_own() && limited.is_none() {
            asked.without.extend(repeated_squares(&board));
        } else if !self.is_own() {
            let mirrors = asked.among.iter().flat_map(|&cell| symmetries.mirrors(cell));
            asked.among.extend(mirrors.collect::<Vec<_>>());
        }
        let is_allowed = |cell: Cell| limited.as_ref().is_none_or(|all| all.contains(&cell));
        let finished = |mut found: Lines| {
            for line in found.lines.iter_mut().filter(|line| !is_allowed(line.moves[0])) {
                let mut images = symmetries.images(line.moves[0]).into_iter();
                if let Some((_, symmetry)) = images.find(|&(image, _)| is_allowed(image)) {
                    line.moves = symmetry.apply_to_line(&line.moves);
                }
            }
            let mut found = found.with_mirrors(&symmetries);
            for line in &mut found.lines {
                line.mirrors.retain(|&cell| is_allowed(cell));
                line.moves.truncate(marks_in_zones(position, &line.moves).max(1));
                if opening_binds(position) {
                    *line = line.clone().unproved();
                }
            }
            found
        };
        self.search(&board, &asked, limits, stop, &mut |found| report(finished(found)))
            .map(finished)
    }

    /// A search of about as much work as `nodes` is for our engine.
    pub(crate) fn estimate(
        &mut self,
        board: &Game,
        request: &AnalysisRequest,
        nodes: u64,
        stop: &Stop,
    ) -> Result<Lines, ProgramError> {
        self.engine.set_threads(if nodes < NODES_WORTH_THREADS { 1 } else { self.threads });
        let limits = match self.program {
            Some(_) => Limits::time(Duration::from_millis(nodes / NODES_A_MILLISECOND)),
            None => Limits::nodes(nodes),
        };
        self.search(board, request, limits, stop, &mut |_| {})
    }

    /// Our engine's estimate, whoever the analyst is.
    pub(super) fn own_estimate(
        &mut self,
        board: &Game,
        request: &AnalysisRequest,
        nodes: u64,
        stop: &Stop,
    ) -> Lines {
        self.engine.set_threads(1);
        self.engine.analyse(&board.into(), Limits::nodes(nodes), request, stop, |_| {}).into()
    }

    fn search(
        &mut self,
        board: &Game,
        request: &AnalysisRequest,
        limits: Limits,
        stop: &Stop,
        report: &mut dyn FnMut(Lines),
    ) -> Result<Lines, ProgramError> {
        if board.position().outcome().is_some() {
            Ok(Lines::default())
        } else if self.is_own() {
            let report = |found| report(Lines::from(found));
            Ok(self.engine.analyse(&board.into(), limits, request, stop, report).into())
        } else {
            self.ask_program(board, request, limits, stop, MAX_SILENT_MOVES, report)
        }
    }

    fn ask_program(
        &mut self,
        board: &Game,
        request: &AnalysisRequest,
        limits: Limits,
        stop: &Stop,
        silent_moves: usize,
        report: &mut dyn FnMut(Lines),
    ) -> Result<Lines, ProgramError> {
        if let Some(lines) = self.last_moves(board, request) {
            return Ok(lines);
        }
        let Some(program) = &mut self.program else { return Ok(Lines::default()) };
        let found = program.analyse(board, limits, request, stop, |found| report(found.into()))?;
        let silent_move = found.played.filter(|_| found.lines.is_empty() && !stop.is_set());
        let Some((cell, next)) = silent_move.and_then(|cell| Some((cell, after(board, &[cell])?)))
        else {
            return Ok(found.into());
        };
        let left = silent_moves.checked_sub(1).ok_or(ProgramError::NoAnalysis)?;
        let best = AnalysisRequest::best(1);
        let report = &mut |found| report(preceded_by(cell, found));
        Ok(preceded_by(cell, self.ask_program(&next, &best, limits, stop, left, report)?))
    }

    /// Our own lines, if the game ends within two moves. Programs are not built to be asked then.
    fn last_moves(&mut self, board: &Game, request: &AnalysisRequest) -> Option<Lines> {
        let position = board.position();
        let free = position.setup().size().region().area() - position.board().len() as u64;
        self.engine.set_threads(1);
        let found =
            self.engine.analyse(&board.into(), Limits::depth(1), request, &Stop::new(), |_| {});
        let lines = Lines::from(found);
        let best = lines.lines.first().map(|best| best.outlook);
        let ends = matches!(best, None | Some(Outlook::Wins(1) | Outlook::Loses(1)));
        (ends || free <= 2).then_some(lines)
    }
}

impl From<Program> for Analyst {
    fn from(program: Program) -> Self {
        Self { program: Some(program), ..Self::own(1) }
    }
}

/// The line of `cell`, from the lines of the position after it.
fn preceded_by(cell: Cell, replies: Lines) -> Lines {
    let line = |best: &Line| Line::leading_to(cell, best.outlook, best.claim, &best.moves);
    let lines = replies.lines.first().map(line).into_iter().collect();
    Lines { lines, depth: replies.depth.saturating_add(1), nodes: replies.nodes }
}
