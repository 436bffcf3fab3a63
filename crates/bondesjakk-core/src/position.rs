use std::collections::BTreeSet;

use crate::{
    Board, Cell, Line, Mark, Move, NearMiss, Outcome, Region, Rule, Setup, SquareRefusal, renju,
    win,
};

/// A board under a rule, with the side to move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    board: Board,
    to_move: Mark,
    outcome: Option<Outcome>,
}

impl Position {
    /// An empty board with X to move.
    pub fn new(setup: Setup) -> Self {
        Self { setup, board: Board::new(setup.size()), to_move: Mark::X, outcome: None }
    }

    /// A composed position: X and O in turn, in an order that need not be a legal game. Neither
    /// forbidden moves nor winning rows among the marks are judged.
    pub fn composed(
        setup: Setup,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, SquareRefusal> {
        let mut position = Self::new(setup);
        for cell in cells {
            position.check_free(cell)?;
            position.board.put(cell, position.to_move);
            position.to_move = position.to_move.opponent();
        }
        position.end_if_no_move();
        Ok(position)
    }

    /// Any marks, with either side to move. If they hold a winning row, the game is over.
    pub fn arranged(
        setup: Setup,
        marks: &[(Cell, Mark)],
        to_move: Mark,
    ) -> Result<Self, SquareRefusal> {
        let mut position = Self { to_move, ..Self::new(setup) };
        for &(cell, mark) in marks {
            position.check_free(cell)?;
            position.board.put(cell, mark);
        }
        let won = marks.iter().find_map(|&(cell, mark)| {
            Some(Outcome::Won(mark, win::winning_row(&position.board, setup, cell, mark)?))
        });
        position.outcome = won.or_else(|| position.has_no_move().then_some(Outcome::Draw));
        Ok(position)
    }

    /// One side's marks, by column and then by row.
    pub fn cells_of(&self, mark: Mark) -> Vec<Cell> {
        let mut cells: Vec<_> =
            self.board.marks().filter(|&(_, owner)| owner == mark).map(|(cell, _)| cell).collect();
        cells.sort_unstable();
        cells
    }

    /// The size, rule and winning length.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The marks.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Mark {
        self.to_move
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the side to move may play in `cell`.
    pub fn check(&self, cell: Cell) -> Result<(), SquareRefusal> {
        if self.outcome.is_some() {
            return Err(SquareRefusal::GameOver);
        }
        self.check_free(cell)?;
        let foul = self.has_fouls().then(|| renju::foul(&self.board, cell)).flatten();
        foul.map_or(Ok(()), |foul| Err(SquareRefusal::Forbidden(foul)))
    }

    fn check_free(&self, cell: Cell) -> Result<(), SquareRefusal> {
        if !self.setup.size().contains(cell) {
            Err(SquareRefusal::OffBoard)
        } else if self.board.get(cell).is_some() {
            Err(SquareRefusal::Occupied)
        } else {
            Ok(())
        }
    }

    /// Puts the next mark in `cell`. A refused move changes nothing.
    pub fn place(&mut self, cell: Cell) -> Result<(), SquareRefusal> {
        self.check(cell)?;
        let mark = self.to_move;
        self.board.put(cell, mark);
        self.to_move = mark.opponent();
        self.outcome = match win::winning_row(&self.board, self.setup, cell, mark) {
            Some(row) => Some(Outcome::Won(mark, row)),
            None => self.has_no_move().then_some(Outcome::Draw),
        };
        Ok(())
    }

    /// Why a long enough row through the mark in `cell` does not win, if there is such a row.
    pub fn near_miss(&self, cell: Cell) -> Option<NearMiss> {
        win::near_miss(&self.board, self.setup, cell, self.board.get(cell)?)
    }

    /// The squares of `region` that renju forbids the side to move, by column and then by row.
    pub fn forbidden_in(&self, region: Region) -> Vec<Cell> {
        if self.has_fouls() { self.fouls_in(region) } else { Vec::new() }
    }

    /// The squares of `region` that renju forbids X, whoever is to move.
    pub fn fouls_in(&self, region: Region) -> Vec<Cell> {
        if self.setup.rule() != Rule::Renju || self.outcome.is_some() {
            return Vec::new();
        }
        // Every three, four and overline has another cross within two squares of the move.
        let crosses = self.board.marks_in(region.grown(2)).filter(|&(_, mark)| mark == Mark::X);
        let candidates: BTreeSet<Cell> = crosses
            .flat_map(|(cell, _)| {
                Line::ALL.map(|line| {
                    [-2, -1, 1, 2].map(|steps| cell.towards(line.directions().1, steps))
                })
            })
            .flatten()
            .filter(|&cell| region.contains(cell))
            .collect();
        candidates
            .into_iter()
            .filter(|&cell| self.board.is_free(cell) && renju::foul(&self.board, cell).is_some())
            .collect()
    }

    fn commit_foul(&mut self, cell: Cell) -> Result<(), SquareRefusal> {
        let foul = match self.check(cell) {
            Err(SquareRefusal::Forbidden(foul)) => foul,
            Err(other) => return Err(other),
            Ok(()) => return Err(SquareRefusal::Misfit),
        };
        self.board.put(cell, Mark::X);
        self.to_move = Mark::O;
        self.outcome = Some(Outcome::Fouled(cell, foul));
        Ok(())
    }

    fn end_if_no_move(&mut self) {
        if self.has_no_move() {
            self.outcome = Some(Outcome::Draw);
        }
    }

    fn has_fouls(&self) -> bool {
        self.setup.rule() == Rule::Renju && self.to_move == Mark::X
    }

    fn has_no_move(&self) -> bool {
        // Looking at every square is affordable only at the very end of a game.
        const NEARLY_FULL: u64 = 32;
        let region = self.setup.size().region();
        match region.area() - self.board.len() as u64 {
            0 => true,
            1..=NEARLY_FULL if self.has_fouls() => {
                region.cells().all(|cell| self.check(cell).is_err())
            }
            _ => false,
        }
    }
}

impl game_record::Position for Position {
    type Move = Move;
    type Refusal = SquareRefusal;

    fn play(&mut self, played: Move) -> Result<(), SquareRefusal> {
        if self.outcome.is_some() {
            return Err(SquareRefusal::GameOver);
        }
        match played {
            Move::Place(cell) => self.place(cell)?,
            Move::Foul(cell) => self.commit_foul(cell)?,
            Move::Timeout(mark) => self.outcome = Some(Outcome::OutOfTime(mark)),
            Move::Resign(mark) => self.outcome = Some(Outcome::Resigned(mark)),
            Move::Draw => self.outcome = Some(Outcome::Draw),
            Move::Pass => {
                self.to_move = self.to_move.opponent();
                self.end_if_no_move();
            }
            Move::Add(cell, mark) => {
                self.check_free(cell)?;
                self.board.put(cell, mark);
                self.end_if_no_move();
            }
            Move::Remove(cell, mark) if self.board.get(cell) == Some(mark) => {
                self.board.remove(cell)
            }
            Move::Remove(..) => return Err(SquareRefusal::Misfit),
        }
        Ok(())
    }

    fn take_back(&mut self, played: Move) {
        self.outcome = None;
        match played {
            Move::Place(cell) | Move::Foul(cell) | Move::Add(cell, _) => self.board.remove(cell),
            Move::Remove(cell, mark) => self.board.put(cell, mark),
            Move::Pass | Move::Draw | Move::Resign(_) | Move::Timeout(_) => {}
        }
        if played.ends_turn() {
            self.to_move = self.to_move.opponent();
        }
    }
}
