//! Gives each of many moves a search of its own, in rounds that grow deeper.

use bondesjakk_core::{Cell, Game};
use bondesjakk_engine::{ProgramError, Stop};

use super::analyst::Analyst;
use super::budget::{Budget, rounds};
use super::check::check_board;
use super::lines::{Line, Lines};
use super::squares::after;
use crate::Outlook;

/// A move, and what is known of it.
#[derive(Clone)]
pub struct Rated {
    pub line: Line,
    pub depth: u32,
}

pub struct Ranking {
    board: Game,
    may_prove: bool,
    /// Not yet looked at, the next last.
    waiting: Vec<Cell>,
    rated: Vec<Rated>,
}

impl Ranking {
    /// The squares must be legal.
    pub fn new(board: Game, mut squares: Vec<Cell>, may_prove: bool) -> Self {
        squares.reverse();
        Self { board, may_prove, waiting: squares, rated: Vec::new() }
    }

    /// The best first.
    pub fn rated(&self) -> Vec<Rated> {
        let mut rated = self.rated.clone();
        rated.sort_by(|a, b| b.line.worth().total_cmp(&a.line.worth()));
        rated
    }

    /// The best first, with the least depth of those that are still open.
    pub fn lines(&self, nodes: u64) -> Lines {
        let lines = self.rated().into_iter().map(|rated| rated.line).collect();
        Lines { lines, depth: self.depth(), nodes }
    }

    fn depth(&self) -> u32 {
        let open = self.rated.iter().filter(|rated| is_open(&rated.line));
        // A search ends early when it sees the game decided.
        let depths = open.filter(|rated| rated.line.claim.is_none()).map(|rated| rated.depth);
        depths.min().or(self.rated.iter().map(|rated| rated.depth).max()).unwrap_or(0)
    }

    /// Goes on until the budget is spent or all is proved. Only a stop cuts the first round short.
    pub fn run(
        &mut self,
        analyst: &mut Analyst,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Self, u64),
    ) -> Result<(), ProgramError> {
        for nodes in rounds() {
            if !self.round(analyst, nodes, budget, report)? {
                break;
            }
            report(self, budget.nodes);
            let is_settled = !self.rated.iter().any(|rated| is_open(&rated.line));
            if is_settled || budget.is_deep_enough(self.depth()) {
                break;
            }
        }
        Ok(())
    }

    /// Whether it got to the end.
    fn round(
        &mut self,
        analyst: &mut Analyst,
        nodes: u64,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Self, u64),
    ) -> Result<bool, ProgramError> {
        let is_first = !self.waiting.is_empty();
        let squares =
            if is_first { std::mem::take(&mut self.waiting) } else { self.open_squares() };
        for cell in squares.into_iter().rev() {
            let Some(stop) = budget.spend(nodes, is_first) else { return Ok(false) };
            let Some(rated) = self.rate(analyst, cell, nodes, &stop)? else { return Ok(false) };
            match self.rated.iter_mut().find(|known| known.line.moves[0] == cell) {
                Some(known) => *known = rated,
                None => self.rated.push(rated),
            }
            if budget.is_report_due() {
                report(self, budget.nodes);
            }
        }
        Ok(true)
    }

    /// The best last. If time runs out within a round, the moves that matter most have had it.
    fn open_squares(&self) -> Vec<Cell> {
        let open = self.rated().into_iter().filter(|rated| is_open(&rated.line));
        open.map(|rated| rated.line.moves[0]).rev().collect()
    }

    /// None if stopped.
    fn rate(
        &self,
        analyst: &mut Analyst,
        cell: Cell,
        nodes: u64,
        stop: &Stop,
    ) -> Result<Option<Rated>, ProgramError> {
        let Some(next) = after(&self.board, &[cell]) else { return Ok(None) };
        let found = check_board(analyst, &next, nodes, self.may_prove, stop)?;
        Ok(found.map(|reply| Rated {
            line: Line::leading_to(cell, reply.outlook, reply.claim, &reply.line),
            depth: reply.depth.saturating_add(1),
        }))
    }
}

/// A line of one move ends the game.
fn is_open(line: &Line) -> bool {
    matches!(line.outlook, Outlook::Chance(_)) && line.moves.len() > 1
}
