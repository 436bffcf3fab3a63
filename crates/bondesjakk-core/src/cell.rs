use crate::Direction;

/// A square. On a board with edges, a1 is (0, 0).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing upwards.
    pub y: i32,
}

impl Cell {
    /// The square in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The square `steps` away; a negative number goes the other way.
    pub fn towards(self, direction: Direction, steps: i32) -> Self {
        let (dx, dy) = direction.step();
        Self::new(
            self.x.saturating_add(dx.saturating_mul(steps)),
            self.y.saturating_add(dy.saturating_mul(steps)),
        )
    }
}

/// A rectangle of squares, both corners included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Region {
    /// The lower left corner.
    pub min: Cell,
    /// The upper right corner.
    pub max: Cell,
}

impl Region {
    /// The smallest region that holds all of `cells`, if there are any.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        cells.into_iter().map(|cell| Self { min: cell, max: cell }).reduce(|a, b| Self {
            min: Cell::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y)),
            max: Cell::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y)),
        })
    }

    /// Whether the square is inside.
    pub fn contains(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x) && (self.min.y..=self.max.y).contains(&cell.y)
    }

    /// The square inside that is nearest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.max(self.min.x).min(self.max.x), cell.y.max(self.min.y).min(self.max.y))
    }

    /// The region with `margin` more squares on every side.
    pub fn grown(self, margin: i32) -> Self {
        Self {
            min: self.min.towards(Direction::SouthWest, margin),
            max: self.max.towards(Direction::NorthEast, margin),
        }
    }

    /// The region with its corners moved inside `limits`.
    pub fn kept_within(self, limits: Self) -> Self {
        Self { min: limits.nearest(self.min), max: limits.nearest(self.max) }
    }

    /// The number of squares.
    pub fn area(self) -> u64 {
        let span = |min: i32, max: i32| (i64::from(max) - i64::from(min) + 1).max(0) as u64;
        span(self.min.x, self.max.x).saturating_mul(span(self.min.y, self.max.y))
    }

    /// Every square, row by row from the bottom.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Cell::new(x, y)))
    }
}
