//! A short list of squares, small enough to pass by value.

use arrayvec::ArrayVec;

use crate::arena::{MAX_SQUARES, Square};

/// At most a square and its neighbours. Any more are left out.
#[derive(Default)]
pub struct Few(ArrayVec<u16, { Few::CAPACITY }>);

impl Few {
    /// With its length, the list then fills 128 bytes, which are copied without a call.
    pub const CAPACITY: usize = 62;

    #[inline(always)]
    pub fn push(&mut self, square: Square) {
        const { assert!(MAX_SQUARES <= u16::MAX as usize) };
        let _ = self.0.try_push(square as u16);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Square> {
        self.0.pop().map(Square::from)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        self.iter().any(|listed| listed == square)
    }

    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(Square) -> bool) {
        self.0.retain(|square| keep(Square::from(*square)));
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        self.0.iter().map(|&square| Square::from(square))
    }
}

impl FromIterator<Square> for Few {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut few = Self::default();
        squares.into_iter().for_each(|square| few.push(square));
        few
    }
}
