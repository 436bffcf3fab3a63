/// The eight compass directions. North is up the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// The change in x and y of one step.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::North => (0, 1),
            Self::NorthEast => (1, 1),
            Self::East => (1, 0),
            Self::SouthEast => (1, -1),
            Self::South => (0, -1),
            Self::SouthWest => (-1, -1),
            Self::West => (-1, 0),
            Self::NorthWest => (-1, 1),
        }
    }
}

/// The four lines through a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Line {
    /// West to east.
    Horizontal,
    /// South to north.
    Vertical,
    /// South-west to north-east.
    Rising,
    /// North-west to south-east.
    Falling,
}

impl Line {
    /// All four lines.
    pub const ALL: [Self; 4] = [Self::Horizontal, Self::Vertical, Self::Rising, Self::Falling];

    /// The line's two opposite directions: backward, then forward.
    pub const fn directions(self) -> (Direction, Direction) {
        match self {
            Self::Horizontal => (Direction::West, Direction::East),
            Self::Vertical => (Direction::South, Direction::North),
            Self::Rising => (Direction::SouthWest, Direction::NorthEast),
            Self::Falling => (Direction::NorthWest, Direction::SouthEast),
        }
    }
}
