//! The engine's solver and the exhaustive search, each used for what it is good at.

use bondesjakk_core::{Cell, Game, Mark, Position};
use bondesjakk_engine::{AnalysisRequest, Engine, Limits, Options, Situation, Solution, Stop};

use super::exhaustive::{Allowance, Exhaustive, Undecided};
use super::windows::Windows;

/// With a limit of depth, however large, the solver tries nothing but threats.
const ANY_LENGTH: u32 = 199;
/// The exhaustive search gets this many moves before the solver is asked.
pub const QUICK_MOVES: u64 = 5_000;
/// The solver spends a quarter of these on fours alone.
const FOURS_NODES: u64 = 1_200_000;
/// Enough for the solver to come to its rare threats and quiet moves.
const SECOND_LOOK_NODES: u64 = 1_200_000;
/// A proof takes its memory as it grows, and a hard one fills the usual amount in a blink.
const PROOF_BYTES: usize = 200_000_000;
const REPLY_NODES: u64 = 40_000;
const LIKELY_MOVES: usize = 12;
const LIKELY_NODES: u64 = 150_000;

pub struct Prover {
    engine: Engine,
    solver: Engine,
    pub stop: Stop,
}

impl Prover {
    pub fn new(stop: &Stop) -> Self {
        let solver = Engine::new(Options { memory: PROOF_BYTES, ..Options::default() });
        Self { engine: crate::engine(0), solver, stop: stop.clone() }
    }

    pub fn exhaustive(&self, position: &Position, moves: u64) -> Result<Exhaustive, Undecided> {
        Exhaustive::new(position, moves, &self.stop)
    }

    /// For the side to move.
    pub fn solve(&mut self, position: &Position, limits: Limits) -> Solution {
        self.solver.solve(&situation(position), limits, &self.stop)
    }

    /// For the side that has just moved.
    pub fn solve_defence(&mut self, position: &Position, limits: Limits) -> Solution {
        self.solver.solve_defence(&situation(position), limits, &self.stop)
    }

    /// A win for the side that has just moved, where the usual threats have given none.
    pub fn second_look(&mut self, position: &Position) -> Option<Vec<Cell>> {
        self.solve_defence(position, Limits::nodes(SECOND_LOOK_NODES)).line()
    }

    /// The engine's move, however little time is left.
    pub fn best_move(&mut self, position: &Position) -> Option<Cell> {
        self.engine.search(&situation(position), Limits::nodes(REPLY_NODES), &Stop::new()).best()
    }

    /// The engine's favourites, the best first.
    pub fn likely_moves(&mut self, position: &Position) -> Vec<Cell> {
        let (limits, request) = (Limits::nodes(LIKELY_NODES), AnalysisRequest::best(LIKELY_MOVES));
        let analysis =
            self.engine.analyse(&situation(position), limits, &request, &self.stop, |_| {});
        analysis.variations.iter().filter_map(|line| line.moves.first().copied()).collect()
    }

    /// A win by fours for the side to move, up to the five. The exhaustive search may make `moves` moves.
    pub fn by_fours(
        &mut self,
        position: &Position,
        moves: u64,
    ) -> Result<Option<Vec<Cell>>, Undecided> {
        let quick = self.exhaustive(position, QUICK_MOVES.min(moves));
        let quick = quick.and_then(|mut search| search.win(Allowance::Fours));
        if quick == Ok(None) {
            return Ok(None);
        }
        // The solver's line is the shorter, and it finds long chains sooner.
        let line =
            self.solve(position, by_threats(FOURS_NODES.min(moves.saturating_mul(8)))).line();
        match line.filter(|line| is_all_fours(position, line)) {
            Some(line) => Ok(Some(line)),
            None => self.exhaustive_fours(position, moves),
        }
    }

    /// The same for the side that has just moved. The line begins with the block.
    pub fn by_fours_after_move(
        &mut self,
        position: &Position,
        moves: u64,
    ) -> Result<Option<Vec<Cell>>, Undecided> {
        let mut board = Windows::new(position).ok_or(Undecided)?;
        let five = board.five(position.to_move().opponent());
        let Some(five) = five.filter(|_| board.five(position.to_move()).is_none()) else {
            return Ok(None);
        };
        let mut longest = Vec::new();
        for block in board.blocks(five).into_iter().map(|square| board.cell(square)) {
            let Some(blocked) = after(position, block) else { continue };
            let Some(rest) = self.by_fours(&blocked, moves)? else { return Ok(None) };
            if rest.len() >= longest.len() {
                longest = [vec![block], rest].concat();
            }
        }
        if longest.is_empty() {
            let reply = last_resort(position).ok_or(Undecided)?;
            longest = vec![reply, board.cell(five)];
        }
        Ok(Some(longest))
    }

    fn exhaustive_fours(
        &mut self,
        position: &Position,
        moves: u64,
    ) -> Result<Option<Vec<Cell>>, Undecided> {
        let (mut position, mut line) = (position.clone(), Vec::new());
        while position.outcome().is_none() {
            let cell = if line.len() % 2 == 1 {
                last_resort(&position)
            } else {
                self.exhaustive(&position, moves)?.win(Allowance::Fours)?
            };
            let Some(cell) = cell else { return Ok(None) };
            position.place(cell).map_err(|_| Undecided)?;
            line.push(cell);
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

/// So many nodes, spent on threats alone.
pub fn by_threats(nodes: u64) -> Limits {
    Limits { depth: Some(ANY_LENGTH), ..Limits::nodes(nodes) }
}

/// None if the move is not legal.
pub fn after(position: &Position, cell: Cell) -> Option<Position> {
    let mut next = position.clone();
    next.place(cell).ok().map(|()| next)
}

/// A square where `mark` would win at once.
pub fn five(position: &Position, mark: Mark) -> Option<Cell> {
    let mut board = Windows::new(position)?;
    board.five(mark).map(|square| board.cell(square))
}

/// A legal move for a defender who has none that helps: a block if there is one, or else near the danger.
pub fn last_resort(position: &Position) -> Option<Cell> {
    let mut board = Windows::new(position)?;
    let attacker = position.to_move().opponent();
    let five = board.five(attacker);
    let gaps = (1..=3).flat_map(|missing| board.gaps(attacker, missing));
    let squares = five.into_iter().chain(gaps).chain(board.free_squares());
    squares.map(|square| board.cell(square)).find(|&cell| position.check(cell).is_ok())
}

fn is_all_fours(position: &Position, line: &[Cell]) -> bool {
    let (attacker, mut position) = (position.to_move(), position.clone());
    line.iter().all(|&cell| {
        let is_forced = position.to_move() == attacker || five(&position, attacker).is_some();
        is_forced && position.place(cell).is_ok()
    })
}

fn situation(position: &Position) -> Situation {
    (&Game::new(position.clone())).into()
}
