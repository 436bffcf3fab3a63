use std::ops::Range;

use crate::Colour;

/// Why colours do not make a hex.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum HexError {
    /// There are not three to five.
    #[error("a hex has 3 to 5 areas")]
    AreaCount,
    /// Two are the same.
    #[error("the areas of a hex differ in colour")]
    RepeatedColour,
}

/// A tile of three, four or five areas in different colours: a Y, an X, or four round an island.
/// It prints as a text drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hex {
    colours: [Colour; 5],
    len: usize,
}

impl Hex {
    /// The colours go clockwise from the first face; a fifth is the island's.
    pub fn new(colours: &[Colour]) -> Result<Self, HexError> {
        if !(3..=5).contains(&colours.len()) {
            Err(HexError::AreaCount)
        } else if (1..colours.len()).any(|index| colours[..index].contains(&colours[index])) {
            Err(HexError::RepeatedColour)
        } else {
            Ok(Self::of_distinct(colours))
        }
    }

    pub(crate) fn of_distinct(colours: &[Colour]) -> Self {
        Self {
            colours: std::array::from_fn(|index| colours[index.min(colours.len() - 1)]),
            len: colours.len(),
        }
    }

    /// One for each area.
    pub fn colours(&self) -> &[Colour] {
        &self.colours[..self.len]
    }

    /// For each area, its part of the outline's twelve half-faces, which are counted clockwise from
    /// the start of the first face. The island has none.
    pub fn half_faces(&self) -> &'static [Range<usize>] {
        match self.len {
            3 => &[0..4, 4..8, 8..12],
            4 => &[0..4, 4..6, 6..10, 10..12],
            _ => &[0..3, 3..6, 6..9, 9..12, 12..12],
        }
    }

    /// The pairs of areas that share a border.
    pub(crate) fn inner_borders(&self) -> &'static [(usize, usize)] {
        match self.len {
            3 => &[(0, 1), (1, 2), (2, 0)],
            4 => &[(0, 1), (1, 2), (2, 3), (3, 0)],
            _ => &[(0, 1), (1, 2), (2, 3), (3, 0), (4, 0), (4, 1), (4, 2), (4, 3)],
        }
    }
}
