//! Fitting a game into what a format can hold.

use bondesjakk_core::{BoardSize, Cell, Game, Mark, Move, NodeId, Position, Region, parse_cell};

use crate::{Loss, WriteError};

/// The free squares left round a game that is moved to a smaller board.
const MARGIN: i32 = 4;
const USUAL_SIDE: i32 = 15;

/// A square part of the board, counted from its upper left corner as the formats do.
pub struct Frame {
    pub region: Region,
    pub side: i32,
}

/// Where the squares of a game come to lie in a file that has another board.
#[derive(Debug, Clone, Copy)]
pub struct Relocation {
    /// The file's board.
    pub size: BoardSize,
    offset: Cell,
}

impl Relocation {
    /// It may be off the file's board, unless it has a mark or a label.
    pub fn moved(self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.offset.x, cell.y + self.offset.y)
    }
}

impl Frame {
    /// The whole board if it has at most `max_side` squares a side, or else the part round `cells`.
    pub fn new(
        game: &Game,
        cells: impl IntoIterator<Item = Cell>,
        max_side: u32,
    ) -> Result<Self, WriteError> {
        let size = game.position().setup().size();
        if let Some(side) = size.side().filter(|&side| side <= max_side) {
            return Ok(Self { region: size.region(), side: side as i32 });
        }
        let used =
            Region::around(cells).unwrap_or(Region { min: size.centre(), max: size.centre() });
        let span = 1 + (used.max.x - used.min.x).max(used.max.y - used.min.y);
        if span > max_side as i32 {
            return Err(WriteError::TooWide(max_side));
        }
        let (side, board) = ((span + 2 * MARGIN).clamp(USUAL_SIDE, max_side as i32), size.region());
        let first = |min: i32, max: i32| {
            (min - (side - 1 - (max - min)) / 2).clamp(board.min.x, board.max.x - side + 1)
        };
        let min = Cell::new(first(used.min.x, used.max.x), first(used.min.y, used.max.y));
        Ok(Self {
            region: Region { min, max: Cell::new(min.x + side - 1, min.y + side - 1) },
            side,
        })
    }

    pub fn place(&self, cell: Cell) -> [i32; 2] {
        [cell.x - self.region.min.x, self.region.max.y - cell.y]
    }

    /// The free squares to the left of it and above it, in the middle of a board of `side` squares.
    pub fn margin_on(&self, side: i32) -> i32 {
        (side - self.side) / 2
    }

    /// For the middle of a board of `side` squares. None if that is the game's own board.
    pub fn relocation(&self, game: &Game, side: i32) -> Option<Relocation> {
        let size = BoardSize::square(side as u32).ok()?;
        let (board, margin) = (size.region(), self.margin_on(side));
        let offset = Cell::new(
            board.min.x + margin - self.region.min.x,
            board.max.y - margin - self.region.max.y,
        );
        (size != game.position().setup().size()).then_some(Relocation { size, offset })
    }

    pub fn loss(&self, game: &Game) -> Option<Loss> {
        (self.region != game.position().setup().size().region()).then_some(Loss::Size)
    }
}

/// The squares of `line` for a format that has nothing but them, and what else the game has.
pub fn plain_line(game: &Game, line: Vec<Move>) -> Result<(Vec<Cell>, Vec<Loss>), WriteError> {
    let (start, record) = (plain_start(game)?, game.record());
    // After a pass or an edit, the squares alone would give marks to the wrong side.
    let cells: Vec<_> = line.iter().map_while(|played| played.cell()).collect();
    let cut_at = line.get(cells.len()).copied();
    let is_cut_short = cut_at.is_some_and(|played| played == Move::Pass || played.is_edit());
    let losses = [
        (record.len() > line.len(), Loss::Variations),
        (record.positions().any(|id| record.comment(id).is_some()), Loss::Comments),
        (record.positions().any(|id| !record.labels(id).is_empty()), Loss::Labels),
        (record.positions().any(|id| record.sign(id).is_some()), Loss::Signs),
        (start.setup().rule() != Default::default() || start.setup().length() != 5, Loss::Rule),
        (cut_at.is_some() && !is_cut_short, Loss::Ending),
        (is_cut_short, Loss::AfterPass),
    ];
    Ok((cells, those_lost(losses)))
}

/// The start, for a format that begins with X on an empty board.
pub fn plain_start(game: &Game) -> Result<Position, WriteError> {
    let start = game.start();
    let is_plain = start.board().is_empty() && start.to_move() == Mark::X;
    if is_plain { Ok(start) } else { Err(WriteError::SetUp) }
}

pub fn those_lost(losses: impl IntoIterator<Item = (bool, Loss)>) -> Vec<Loss> {
    losses.into_iter().filter(|(is_lost, _)| *is_lost).map(|(_, loss)| loss).collect()
}

/// A position's labels, by square.
pub fn labels(game: &Game, id: NodeId) -> impl Iterator<Item = (Cell, &str)> {
    let size = game.position().setup().size();
    let labels = game.record().label_texts(id);
    labels.filter_map(move |(place, text)| Some((parse_cell(place, size)?, text)))
}

/// Every square that a move, an edit or a label names.
pub fn used_cells(game: &Game) -> impl Iterator<Item = Cell> {
    game.record().positions().flat_map(|id| {
        let moved = game.record().played(id).and_then(|played| match played {
            Move::Add(cell, _) | Move::Remove(cell, _) => Some(cell),
            other => other.cell(),
        });
        moved.into_iter().chain(labels(game, id).map(|(cell, _)| cell))
    })
}
