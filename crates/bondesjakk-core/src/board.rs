use foldhash::HashMap;

use crate::{BoardSize, Cell, Line, Mark, Region};

/// An 8×8 patch of the board: one bit a square for each mark.
type Tile = [u64; 2];

/// The marks on a board. Only patches that hold a mark are stored, so that neither time nor
/// memory depends on the size of the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    size: BoardSize,
    tiles: HashMap<Cell, Tile>,
    len: usize,
}

fn tile_of(cell: Cell) -> Cell {
    Cell::new(cell.x >> 3, cell.y >> 3)
}

fn bit_of(cell: Cell) -> u64 {
    1 << ((cell.y & 7) * 8 + (cell.x & 7))
}

fn mark_in(tile: Tile, cell: Cell) -> Option<Mark> {
    Mark::ALL.into_iter().find(|mark| tile[mark.index()] & bit_of(cell) != 0)
}

fn marks_of(key: Cell, [crosses, noughts]: Tile) -> impl Iterator<Item = (Cell, Mark)> {
    let mut left = crosses | noughts;
    std::iter::from_fn(move || {
        let index = (left != 0).then(|| left.trailing_zeros() as i32)?;
        left &= left - 1;
        let mark = if crosses >> index & 1 == 1 { Mark::X } else { Mark::O };
        Some((Cell::new(key.x * 8 + index % 8, key.y * 8 + index / 8), mark))
    })
}

impl Board {
    pub(crate) fn new(size: BoardSize) -> Self {
        Self { size, tiles: HashMap::default(), len: 0 }
    }

    /// The size of the board.
    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The number of marks.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no mark.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The mark in a square; none if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        mark_in(*self.tiles.get(&tile_of(cell))?, cell)
    }

    /// Like `get`, for squares that lie near each other: it looks a patch up once for all of them.
    pub(crate) fn nearby_reader(&self) -> impl FnMut(Cell) -> Option<Mark> {
        let (mut latest_key, mut tile) = (None, Tile::default());
        move |cell| {
            let key = tile_of(cell);
            if latest_key.replace(key) != Some(key) {
                tile = self.tiles.get(&key).copied().unwrap_or_default();
            }
            mark_in(tile, cell)
        }
    }

    /// How many other squares within four of `cell` hold `mark`, along each of [`Line::ALL`].
    pub(crate) fn neighbours_in_lines(&self, cell: Cell, mark: Mark) -> [usize; 4] {
        // Nine squares by nine always lie in two patches by two.
        let corner = Cell::new(cell.x.saturating_sub(4), cell.y.saturating_sub(4));
        let first = tile_of(corner);
        let bits = |x, y| self.tiles.get(&Cell::new(x, y)).map_or(0, |tile| tile[mark.index()]);
        let patches = [first.y, first.y + 1].map(|y| [first.x, first.x + 1].map(|x| bits(x, y)));
        let middle = Cell::new((corner.x & 7) + 4, (corner.y & 7) + 4);
        let holds_mark = |square: Cell| {
            let key = tile_of(square);
            patches[key.y as usize][key.x as usize] & bit_of(square) != 0
        };
        Line::ALL.map(|line| {
            let square = |steps| middle.towards(line.directions().1, steps);
            [-4, -3, -2, -1, 1, 2, 3, 4].into_iter().filter(|&at| holds_mark(square(at))).count()
        })
    }

    /// Whether the square is on the board and empty.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.get(cell).is_none()
    }

    /// Every mark, in no particular order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.tiles.iter().flat_map(|(&key, &tile)| marks_of(key, tile))
    }

    /// The marks in a region, in no particular order. The cost follows the smaller of the region
    /// and the number of marks.
    pub fn marks_in(&self, region: Region) -> impl Iterator<Item = (Cell, Mark)> {
        let keys = Region { min: tile_of(region.min), max: tile_of(region.max) };
        let small = keys.area() <= self.tiles.len() as u64;
        let looked_up =
            small.then(|| keys.cells().filter_map(|key| self.tiles.get_key_value(&key)));
        let scanned =
            (!small).then(|| self.tiles.iter().filter(move |(key, _)| keys.contains(**key)));
        (looked_up.into_iter().flatten().chain(scanned.into_iter().flatten()))
            .flat_map(|(&key, &tile)| marks_of(key, tile))
            .filter(move |&(cell, _)| region.contains(cell))
    }

    /// `cell` must be free.
    pub(crate) fn put(&mut self, cell: Cell, mark: Mark) {
        self.tiles.entry(tile_of(cell)).or_default()[mark.index()] |= bit_of(cell);
        self.len += 1;
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        let Some(tile) = self.tiles.get_mut(&tile_of(cell)) else { return };
        self.len -= usize::from((tile[0] | tile[1]) & bit_of(cell) != 0);
        *tile = tile.map(|bits| bits & !bit_of(cell));
        if *tile == [0, 0] {
            self.tiles.remove(&tile_of(cell));
        }
    }
}
