//! A bounded look at one position: a search, and the solver for whichever side seems to win.

use std::time::Duration;

use bondesjakk_core::{Cell, Game, Position};
use bondesjakk_engine::{AnalysisRequest, Claim, Limits, ProgramError, Situation, Stop};
use club::Stage;

use super::analyst::Analyst;
use super::lines::{Line, Lines, LinesRequest};
use super::opening_rule::opening_binds;
use crate::Outlook;

/// The longest win by threats that is looked for where the search sees none.
const PROOF_PLIES: u32 = 61;
/// With a better chance than this, a side's win is looked for with quiet moves too.
const PROMISING: f32 = 0.85;
/// The solver finds no win in fewer nodes.
const LEAST_SOLVER_NODES: u64 = 500;
/// How many times a shorter win is looked for.
const SHORTENINGS: usize = 4;

/// How much work a check is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effort {
    /// For our search. The solver gets about as many, and up to three times that when a win is in sight.
    pub nodes: u64,
    /// For another engine's search.
    pub program_time: Duration,
}

impl Default for Effort {
    fn default() -> Self {
        Self { nodes: 100_000, program_time: Duration::from_millis(250) }
    }
}

/// All of it is for the side to move.
#[derive(Debug, Clone, PartialEq)]
pub struct Check {
    /// `Wins` or `Loses` only with a proof, or when the game is over.
    pub outlook: Outlook,
    pub claim: Option<Claim>,
    /// That of the search; 0 if none was needed.
    pub depth: u32,
    /// The best play. Of a proved win, for either side, it runs to the five against the longest
    /// defence. Empty when there is no move.
    pub line: Vec<Cell>,
}

impl Check {
    /// The line of a proved win, for either side.
    pub fn proof(&self) -> Option<&[Cell]> {
        let is_proved = !matches!(self.outlook, Outlook::Chance(_));
        (is_proved && !self.line.is_empty()).then_some(&self.line)
    }

    fn proved(line: Vec<Cell>, depth: u32) -> Self {
        let moves = line.len().div_ceil(2);
        let outlook =
            if line.len() % 2 == 1 { Outlook::Wins(moves) } else { Outlook::Loses(moves) };
        Self { outlook, claim: None, depth, line }
    }

    /// None while the game goes on.
    fn of_ending(position: &Position) -> Option<Self> {
        let outlook = match position.outcome()?.winner() {
            Some(winner) if winner == position.to_move() => Outlook::Wins(0),
            Some(_) => Outlook::Loses(0),
            None => Outlook::Chance(0.5),
        };
        Some(Self { outlook, claim: None, depth: 0, line: Vec::new() })
    }
}

/// Checks the game's position, on one thread. None if it was stopped.
pub fn check(
    analyst: &mut Analyst,
    game: &club::Game,
    effort: Effort,
    stop: &Stop,
) -> Result<Option<Check>, ProgramError> {
    let position = game.position();
    let search = |analyst: &mut Analyst| {
        let limits = match analyst.is_own() {
            true => Limits::nodes(effort.nodes),
            false => Limits::time(effort.program_time),
        };
        // The opponent keeps the weakest offer.
        let count = if position.stage() == Some(Stage::Keep) { position.offers().len() } else { 1 };
        analyst.engine.set_threads(1);
        let request = LinesRequest::best(count);
        let mut found = analyst.lines_under_rule(game, &request, limits, stop, &mut |_| {})?;
        found.lines.reverse();
        Ok(found)
    };
    let solver_nodes = (!opening_binds(position)).then_some(effort.nodes);
    search_and_solve(analyst, &club::board_line(game), solver_nodes, stop, search)
}

/// The same for a position that no opening rule limits, with about `nodes` of work.
pub fn check_board(
    analyst: &mut Analyst,
    board: &Game,
    nodes: u64,
    may_prove: bool,
    stop: &Stop,
) -> Result<Option<Check>, ProgramError> {
    let search =
        |analyst: &mut Analyst| analyst.estimate(board, &AnalysisRequest::best(1), nodes, stop);
    search_and_solve(analyst, board, may_prove.then_some(nodes), stop, search)
}

fn search_and_solve(
    analyst: &mut Analyst,
    board: &Game,
    solver_nodes: Option<u64>,
    stop: &Stop,
    search: impl FnOnce(&mut Analyst) -> Result<Lines, ProgramError>,
) -> Result<Option<Check>, ProgramError> {
    if let Some(ending) = Check::of_ending(board.position()) {
        return Ok(Some(ending));
    }
    let prover = solver_nodes.map(|nodes| Prover {
        situation: board.into(),
        nodes: nodes.max(LEAST_SOLVER_NODES),
        stop,
    });
    if let Some(win) = prover.as_ref().and_then(|prover| prover.by_threats(analyst)) {
        return Ok(Some(Check::proved(win, 0)));
    }
    let Lines { lines, depth, .. } = search(analyst)?;
    if stop.is_set() {
        return Ok(None);
    }
    let Some(best) = lines.into_iter().next().map(Line::unproved) else {
        // Our engine has no line only where no move is left.
        let drawn = Check { outlook: Outlook::Chance(0.5), claim: None, depth, line: Vec::new() };
        return if analyst.is_own() { Ok(Some(drawn)) } else { Err(ProgramError::NoAnalysis) };
    };
    if let Some(win) = prover.and_then(|prover| prover.as_expected(analyst, &best)) {
        return Ok(Some(Check::proved(win, depth)));
    }
    let Line { moves: line, outlook, claim, .. } = best;
    Ok((!stop.is_set()).then_some(Check { outlook, claim, depth, line }))
}

struct Prover<'a> {
    situation: Situation,
    nodes: u64,
    stop: &'a Stop,
}

impl Prover<'_> {
    /// A win for the side to move. Where there is none, this soon runs out of threats.
    fn by_threats(&self, analyst: &mut Analyst) -> Option<Vec<Cell>> {
        let win = self.solve(analyst, true, Some(PROOF_PLIES), self.nodes)?;
        Some(self.shortened(analyst, win))
    }

    /// A win for the side that the search favours.
    fn as_expected(&self, analyst: &mut Analyst, best: &Line) -> Option<Vec<Cell>> {
        let chance = best.outlook.chance();
        let win = match chance {
            _ if chance.max(1.0 - chance) > PROMISING => {
                self.solve(analyst, chance > 0.5, None, self.nodes.saturating_mul(2))
            }
            ..0.5 => self.solve(analyst, false, Some(PROOF_PLIES), self.nodes / 4),
            _ => None,
        };
        Some(self.shortened(analyst, win?))
    }

    /// The solver takes the first win that it finds, which may wander.
    fn shortened(&self, analyst: &mut Analyst, mut win: Vec<Cell>) -> Vec<Cell> {
        let nodes = (self.nodes / 8).max(LEAST_SOLVER_NODES);
        for _ in 0..SHORTENINGS {
            let plies = (win.len() as u32).checked_sub(2).filter(|&plies| plies > 2);
            let shorter =
                plies.and_then(|plies| self.solve(analyst, plies % 2 == 1, Some(plies), nodes));
            match shorter.filter(|shorter| shorter.len() < win.len()) {
                Some(shorter) => win = shorter,
                None => break,
            }
        }
        win
    }

    /// With no limit of plies, quiet moves are tried too.
    fn solve(
        &self,
        analyst: &mut Analyst,
        for_mover: bool,
        plies: Option<u32>,
        nodes: u64,
    ) -> Option<Vec<Cell>> {
        let limits = Limits { depth: plies, ..Limits::nodes(nodes) };
        match for_mover {
            true => analyst.engine.solve(&self.situation, limits, self.stop).line(),
            false => analyst.engine.solve_defence(&self.situation, limits, self.stop).line(),
        }
    }
}
