//! A position that knows how near each possible row is to being filled.

use bondesjakk_core::{Cell, Line, Mark, Move, Position, Region, Rule};
use game_record::Position as _;

/// No more squares than this are looked at.
const MAX_AREA: u64 = 64 * 64;
/// How far from the marks a larger board is looked at.
const MARGIN: i32 = 12;
/// A window's marks are one number, in which each X and each O counts this much.
const WEIGHTS: [u8; 2] = [1, 8];

/// An index into the region's squares.
pub type Square = usize;

/// A window is as many squares in a row as it takes to win.
pub struct Windows {
    position: Position,
    region: Region,
    cells: Vec<Cell>,
    is_taken: Vec<bool>,
    squares_of: Vec<Vec<Square>>,
    windows_through: Vec<Vec<usize>>,
    contents: Vec<u8>,
    /// How many windows there are of each content.
    totals: [usize; 64],
    key: u64,
}

impl Windows {
    /// None if the marks are spread too widely.
    pub fn new(position: &Position) -> Option<Self> {
        let region = region_of(position)?;
        let cells: Vec<_> = region.cells().collect();
        let mut windows = Self {
            position: position.clone(),
            region,
            is_taken: vec![false; cells.len()],
            squares_of: Vec::new(),
            windows_through: vec![Vec::new(); cells.len()],
            contents: Vec::new(),
            totals: [0; 64],
            key: 0,
            cells,
        };
        windows.cells.sort_unstable_by_key(|cell| (cell.x, cell.y));
        for start in region.cells() {
            Line::ALL.into_iter().for_each(|line| windows.add_window(start, line));
        }
        for (cell, mark) in position.board().marks() {
            windows.toggle(windows.square(cell)?, mark);
        }
        Some(windows)
    }

    fn add_window(&mut self, start: Cell, line: Line) {
        let squares: Option<Vec<_>> = (0..self.position.setup().length())
            .map(|steps| self.square(start.towards(line.directions().1, steps.into())))
            .collect();
        let Some(squares) = squares else { return };
        for &square in &squares {
            self.windows_through[square].push(self.contents.len());
        }
        self.squares_of.push(squares);
        self.contents.push(0);
        self.totals[0] += 1;
    }

    pub fn square(&self, cell: Cell) -> Option<Square> {
        let Region { min, max } = self.region;
        let index = || ((cell.x - min.x) * (max.y - min.y + 1) + cell.y - min.y) as usize;
        self.region.contains(cell).then(index)
    }

    pub fn cell(&self, square: Square) -> Cell {
        self.cells[square]
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Stands for the marks.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// Whether a row through the square could reach a part of the board that is not looked at.
    pub fn is_near_cut(&self, square: Square) -> bool {
        let (cell, setup) = (self.cell(square), self.position.setup());
        let board = setup.size().region();
        let reach = Region { min: cell, max: cell }.grown(setup.length().into());
        let corners = [reach.min, reach.max];
        corners.into_iter().any(|corner| !self.region.contains(board.nearest(corner)))
    }

    /// Whether the move was legal, and so was made.
    pub fn play(&mut self, square: Square) -> bool {
        let mark = self.position.to_move();
        let is_legal = self.position.place(self.cell(square)).is_ok();
        if is_legal {
            self.toggle(square, mark);
        }
        is_legal
    }

    pub fn undo(&mut self, square: Square) {
        self.position.take_back(Move::Place(self.cell(square)));
        self.toggle(square, self.position.to_move());
    }

    /// Whether the game was still on, so that the turn was passed.
    pub fn pass(&mut self) -> bool {
        self.position.play(Move::Pass).is_ok()
    }

    pub fn undo_pass(&mut self) {
        self.position.take_back(Move::Pass);
    }

    fn toggle(&mut self, square: Square, mark: Mark) {
        let (is_added, weight) = (!self.is_taken[square], WEIGHTS[mark.index()]);
        self.is_taken[square] = is_added;
        self.key ^= scramble((2 * square + mark.index() + 1) as u64);
        for &window in &self.windows_through[square] {
            let content = &mut self.contents[window];
            self.totals[usize::from(*content)] -= 1;
            *content = if is_added { *content + weight } else { *content - weight };
            self.totals[usize::from(*content)] += 1;
        }
    }

    pub fn free_squares(&self) -> Vec<Square> {
        (0..self.area()).filter(|&square| !self.is_taken[square]).collect()
    }

    /// The free squares of the windows that `mark` could fill with `missing` more marks, in order.
    /// A square is listed once for each such window.
    pub fn gaps(&self, mark: Mark, missing: u8) -> Vec<Square> {
        let content =
            self.position.setup().length().saturating_sub(missing) * WEIGHTS[mark.index()];
        let mut gaps = Vec::new();
        let (mut left, mut window) = (self.totals[usize::from(content)], 0);
        while left > 0 {
            if self.contents[window] == content {
                let squares = self.squares_of[window].iter();
                gaps.extend(squares.filter(|&&square| !self.is_taken[square]));
                left -= 1;
            }
            window += 1;
        }
        gaps.sort_unstable();
        gaps
    }

    /// A square where `mark` would win at once.
    pub fn five(&mut self, mark: Mark) -> Option<Square> {
        let gaps = self.gaps(mark, 1);
        let must_pass = self.position.to_move() != mark;
        if gaps.is_empty() || (must_pass && !self.pass()) {
            return None;
        }
        let five = gaps.into_iter().find(|&square| self.wins_at(square));
        if must_pass {
            self.undo_pass();
        }
        five
    }

    fn wins_at(&mut self, square: Square) -> bool {
        let cell = self.cell(square);
        self.position.place(cell).is_ok() && {
            let has_won = self.position.outcome().and_then(|end| end.winner()).is_some();
            self.position.take_back(Move::Place(cell));
            has_won
        }
    }

    /// The moves that might stop a five in this square. Under caro one can also close the row.
    pub fn blocks(&self, five: Square) -> Vec<Square> {
        let mut blocks = vec![five];
        if matches!(self.position.setup().rule(), Rule::Caro | Rule::CaroExact) {
            let around = Region { min: self.cell(five), max: self.cell(five) }.grown(5);
            let is_near = |&square: &Square| square != five && around.contains(self.cell(square));
            blocks.extend(self.free_squares().into_iter().filter(is_near));
        }
        blocks
    }
}

fn region_of(position: &Position) -> Option<Region> {
    let size = position.setup().size();
    let board = size.region();
    if board.area() <= MAX_AREA {
        return Some(board);
    }
    let marks = Region::around(position.board().marks().map(|(cell, _)| cell));
    let near = marks.unwrap_or(Region { min: size.centre(), max: size.centre() }).grown(MARGIN);
    let region = Region { min: board.nearest(near.min), max: board.nearest(near.max) };
    (region.area() <= MAX_AREA).then_some(region)
}

fn scramble(mut number: u64) -> u64 {
    for _ in 0..3 {
        number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        number ^= number >> 29;
    }
    number
}
