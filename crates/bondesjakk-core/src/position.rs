use std::collections::BTreeSet;

use crate::{Board, Cell, Foul, Line, Mark, NearMiss, Region, Row, Rule, Setup, renju, win};

/// What a player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The side to move puts its mark in a square.
    Place(Cell),
    /// A side gives up, on its own turn or not.
    Resign(Mark),
    /// A side's clock runs out.
    Timeout(Mark),
}

impl Move {
    /// The square, if the move places a mark.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) => Some(cell),
            Self::Resign(_) | Self::Timeout(_) => None,
        }
    }
}

/// Why a move is not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The square is outside the board.
    #[error("the square is off the board")]
    OffBoard,
    /// The square holds a mark.
    #[error("the square is taken")]
    Occupied,
    /// Renju forbids X the square.
    #[error("renju forbids the move")]
    Forbidden(Foul),
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side made a winning row.
    Won(Mark, Row),
    /// This side gave up.
    Resigned(Mark),
    /// This side's clock ran out.
    OutOfTime(Mark),
    /// The side to move has no square left to play.
    Draw,
}

impl Outcome {
    /// Who won; none for a draw.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Won(mark, _) => Some(mark),
            Self::Resigned(mark) | Self::OutOfTime(mark) => Some(mark.opponent()),
            Self::Draw => None,
        }
    }
}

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
    pub fn composed(setup: Setup, cells: impl IntoIterator<Item = Cell>) -> Result<Self, Refusal> {
        let mut position = Self::new(setup);
        for cell in cells {
            position.check_free(cell)?;
            position.board.put(cell, position.to_move);
            position.to_move = position.to_move.opponent();
        }
        position.outcome = position.has_no_move().then_some(Outcome::Draw);
        Ok(position)
    }

    /// Any marks, with either side to move. If they hold a winning row, the game is over.
    pub fn arranged(setup: Setup, marks: &[(Cell, Mark)], to_move: Mark) -> Result<Self, Refusal> {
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
    pub fn check(&self, cell: Cell) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        self.check_free(cell)?;
        let foul = self.has_fouls().then(|| renju::foul(&self.board, cell)).flatten();
        foul.map_or(Ok(()), |foul| Err(Refusal::Forbidden(foul)))
    }

    fn check_free(&self, cell: Cell) -> Result<(), Refusal> {
        if !self.setup.size().contains(cell) {
            Err(Refusal::OffBoard)
        } else if self.board.get(cell).is_some() {
            Err(Refusal::Occupied)
        } else {
            Ok(())
        }
    }

    /// Puts the next mark in `cell`. A refused move changes nothing.
    pub fn place(&mut self, cell: Cell) -> Result<(), Refusal> {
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
        if !self.has_fouls() || self.outcome.is_some() {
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
            .filter(|&cell| matches!(self.check(cell), Err(Refusal::Forbidden(_))))
            .collect()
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
    type Refusal = Refusal;

    fn play(&mut self, played: Move) -> Result<(), Refusal> {
        match played {
            Move::Place(cell) => self.place(cell),
            _ if self.outcome.is_some() => Err(Refusal::GameOver),
            Move::Timeout(mark) => {
                self.outcome = Some(Outcome::OutOfTime(mark));
                Ok(())
            }
            Move::Resign(mark) => {
                self.outcome = Some(Outcome::Resigned(mark));
                Ok(())
            }
        }
    }

    fn take_back(&mut self, played: Move) {
        self.outcome = None;
        if let Move::Place(cell) = played {
            self.board.remove(cell);
            self.to_move = self.to_move.opponent();
        }
    }
}
