use std::fmt;

use crate::Face;

/// By number: columns to the right of the middle, and half hexes below it.
#[rustfmt::skip]
const POSITIONS: [(i8, i8); 19] = [
    (0, -4), (0, -2), (0, 0), (0, 2), (0, 4),
    (1, -3), (1, -1), (1, 1), (1, 3),
    (-1, -3), (-1, -1), (-1, 1), (-1, 3),
    (2, -2), (2, 0), (2, 2),
    (-2, -2), (-2, 0), (-2, 2),
];

/// A number or name that no place has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the places are 1 to 19, or a1 to e3")]
pub struct NoSuchPlace;

/// One of the nineteen places for a hex. It prints as two digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u8);

/// The rim hexes between two others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RimDistance {
    /// Going clockwise from the first.
    pub clockwise: usize,
    /// Going the other way.
    pub anticlockwise: usize,
}

impl RimDistance {
    /// The shorter way round.
    pub fn shorter(self) -> usize {
        self.clockwise.min(self.anticlockwise)
    }
}

impl Place {
    /// In the order in which they are laid.
    pub const ALL: [Self; 19] = {
        let mut all = [Self(1); 19];
        let mut index = 1;
        while index < all.len() {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    /// Clockwise from the top.
    #[rustfmt::skip]
    pub const RIM: [Self; 12] = [
        Self(1), Self(6), Self(14), Self(15), Self(16), Self(9),
        Self(5), Self(13), Self(19), Self(18), Self(17), Self(10),
    ];

    /// The place with a number from 1 to 19.
    pub fn new(number: u8) -> Result<Self, NoSuchPlace> {
        (1..=19).contains(&number).then_some(Self(number)).ok_or(NoSuchPlace)
    }

    /// From 1 to 19.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub(crate) fn position(self) -> (i8, i8) {
        POSITIONS[self.index()]
    }

    fn at(position: (i8, i8)) -> Option<Self> {
        Self::ALL.into_iter().find(|place| place.position() == position)
    }

    /// The file, a to e from the left, and the rank from the bottom of that file.
    pub fn name(self) -> String {
        let (column, down) = self.position();
        format!(
            "{}{}",
            char::from(b'c'.wrapping_add_signed(column)),
            (4 - column.abs() - down) / 2 + 1
        )
    }

    /// The place across a face, and which of its faces touches this one. None at the board's edge.
    pub fn neighbour(self, face: Face) -> Option<(Self, Face)> {
        let ((column, down), (right, further)) = (self.position(), face.step());
        Some((Self::at((column + right, down + further))?, face.opposite()))
    }

    /// The diametrically opposite place. The middle has none.
    pub fn opposite(self) -> Option<Self> {
        let (column, down) = self.position();
        Self::at((-column, -down)).filter(|&other| other != self)
    }

    /// Whether any face is the board's edge.
    pub fn is_on_rim(self) -> bool {
        self.rim_index().is_some()
    }

    pub(crate) fn rim_index(self) -> Option<usize> {
        Self::RIM.iter().position(|&place| place == self)
    }

    /// None unless the two are different places on the rim.
    pub fn rim_distance(self, other: Self) -> Option<RimDistance> {
        let clockwise = ((other.rim_index()? + 12 - self.rim_index()?) % 12).checked_sub(1)?;
        Some(RimDistance { clockwise, anticlockwise: 10 - clockwise })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}", self.0)
    }
}

/// Reads a number or a name, in either case.
impl std::str::FromStr for Place {
    type Err = NoSuchPlace;

    fn from_str(text: &str) -> Result<Self, NoSuchPlace> {
        match text.parse() {
            Ok(number) => Self::new(number),
            Err(_) => Self::ALL
                .into_iter()
                .find(|place| place.name().eq_ignore_ascii_case(text))
                .ok_or(NoSuchPlace),
        }
    }
}
