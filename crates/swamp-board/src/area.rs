use std::ops::{BitAnd, BitOr, Sub};

/// One of a board's 65 coloured areas.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Area(pub(crate) u8);

impl Area {
    /// How many every board has.
    pub const COUNT: usize = 65;

    /// Hex by hex, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The position in [`all`](Self::all).
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of areas.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Areas(u128);

impl Areas {
    /// Whether the area is in the set.
    #[inline]
    pub fn contains(self, area: Area) -> bool {
        self.0 >> area.0 & 1 == 1
    }

    /// Adds an area.
    pub fn insert(&mut self, area: Area) {
        self.0 |= 1 << area.0;
    }

    /// How many there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In rising order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Area> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| Area(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<Area> for Areas {
    fn from_iter<I: IntoIterator<Item = Area>>(areas: I) -> Self {
        Self(areas.into_iter().fold(0, |set, area| set | 1 << area.0))
    }
}

impl BitOr for Areas {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Areas {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Areas {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
