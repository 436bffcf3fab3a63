//! The turns and mirrors that leave a position as it is.

use std::collections::BTreeSet;

use bondesjakk_core::{Cell, Game, Position, Region};

use super::squares::{FURTHEST_MOVE, near_marks};

/// Positions with more marks are taken to have no symmetry.
const MAX_MARKS: usize = 400;

/// A turn or a mirror round a point.
#[derive(Debug, Clone, Copy)]
pub struct Symmetry {
    /// In half squares, since it may lie between squares.
    centre: [i64; 2],
    swaps_axes: bool,
    signs: [i64; 2],
}

impl Symmetry {
    /// None if the image is not a square.
    pub fn apply(self, cell: Cell) -> Option<Cell> {
        let mut offset =
            [2 * i64::from(cell.x) - self.centre[0], 2 * i64::from(cell.y) - self.centre[1]];
        if self.swaps_axes {
            offset.reverse();
        }
        let [x, y] = [0, 1].map(|axis| {
            let halves = self.signs[axis] * offset[axis] + self.centre[axis];
            i32::try_from(halves / 2).ok().filter(|_| halves % 2 == 0)
        });
        Some(Cell::new(x?, y?))
    }

    pub fn apply_to_line(self, moves: &[Cell]) -> Vec<Cell> {
        moves.iter().map_while(|&cell| self.apply(cell)).collect()
    }
}

/// Those of one position, without the one that moves nothing.
pub struct Symmetries {
    all: Vec<Symmetry>,
    board: Region,
}

impl Symmetries {
    /// The edges count, so what is proved of a square holds for its mirrors.
    pub fn of_board(position: &Position) -> Self {
        let size = position.setup().size();
        match size.side() {
            Some(_) => Self::round_middle_of(size.region(), position),
            None => Self::of_marks(position),
        }
    }

    /// The edges do not count, as when renju compares the fifth moves on offer.
    pub fn of_marks(position: &Position) -> Self {
        let marks = Region::around(position.board().marks().map(|(cell, _)| cell));
        Self::round_middle_of(marks.unwrap_or(position.setup().size().region()), position)
    }

    fn round_middle_of(Region { min, max }: Region, position: &Position) -> Self {
        let centre = [i64::from(min.x) + i64::from(max.x), i64::from(min.y) + i64::from(max.y)];
        let board = position.board();
        let keeps_marks = |symmetry: &Symmetry| {
            let image = |cell| symmetry.apply(cell).and_then(|image| board.get(image));
            board.len() <= MAX_MARKS && board.marks().all(|(cell, mark)| image(cell) == Some(mark))
        };
        let signs = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
        let eight = [false, true]
            .into_iter()
            .flat_map(|swaps_axes| signs.map(|signs| Symmetry { centre, swaps_axes, signs }));
        Self { all: eight.skip(1).filter(keeps_marks).collect(), board: board.size().region() }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// The other squares that are the same move, each with the symmetry that leads there.
    pub fn images(&self, cell: Cell) -> Vec<(Cell, Symmetry)> {
        let image = |&symmetry: &Symmetry| Some((symmetry.apply(cell)?, symmetry));
        let mut images: Vec<_> = self.all.iter().filter_map(image).collect();
        images.retain(|&(image, _)| image != cell && self.board.contains(image));
        images.sort_by_key(|&(image, _)| image);
        images.dedup_by_key(|&mut (image, _)| image);
        images
    }

    pub fn mirrors(&self, cell: Cell) -> Vec<Cell> {
        self.images(cell).into_iter().map(|(image, _)| image).collect()
    }

    /// Splits squares into the first of each set of mirrors, and the rest.
    pub fn distinct(&self, cells: impl IntoIterator<Item = Cell>) -> (Vec<Cell>, Vec<Cell>) {
        let mut covered = BTreeSet::new();
        cells.into_iter().partition(|&cell| {
            let is_first = !covered.contains(&cell);
            covered.extend(self.mirrors(cell));
            is_first
        })
    }
}

/// The squares that a search can leave out, since each mirrors one that stays.
pub fn repeated_squares(game: &Game) -> Vec<Cell> {
    let symmetries = Symmetries::of_board(game.position());
    // On an empty board the engine tries only one square.
    if symmetries.is_empty() || game.position().board().is_empty() {
        return Vec::new();
    }
    symmetries.distinct(near_marks(game, FURTHEST_MOVE)).1
}
