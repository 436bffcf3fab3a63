/// A side of a flat-topped hex.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Face {
    North,
    NorthEast,
    SouthEast,
    South,
    SouthWest,
    NorthWest,
}

impl Face {
    /// Clockwise from north.
    pub const ALL: [Self; 6] = [
        Self::North,
        Self::NorthEast,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::NorthWest,
    ];

    /// The position in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        self as usize
    }

    /// The face on the other side.
    pub fn opposite(self) -> Self {
        Self::ALL[(self.index() + 3) % 6]
    }

    /// The step to the neighbour, in columns to the right and half hexes down.
    pub(crate) fn step(self) -> (i8, i8) {
        [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)][self.index()]
    }
}

/// How far a hex is turned clockwise. Unturned, its first face is north.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rotation(u8);

impl Rotation {
    /// All six.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// None unless `sixths` is 0 to 5.
    pub fn new(sixths: u8) -> Option<Self> {
        Self::ALL.get(usize::from(sixths)).copied()
    }

    /// Sixths of a full turn.
    pub fn sixths(self) -> u8 {
        self.0
    }
}
