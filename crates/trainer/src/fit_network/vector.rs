//! Lanes of floats, which the compiler turns into vector instructions.

use std::ops::{Add, AddAssign, Mul};

use bondesjakk_engine::lab::network::{LANES, VIEW};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes<const N: usize>(pub [f32; N]);

/// The side to move's view, then the other's.
pub type Vector = Lanes<LANES>;
pub type View = Lanes<VIEW>;

impl<const N: usize> Lanes<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..N {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, |own, other| if own > other { own } else { other })
    }

    /// No further from zero than `limit`.
    #[inline(always)]
    pub fn within(self, limit: f32) -> Self {
        self.zip(self, |own, _| own.clamp(-limit, limit))
    }

    /// Itself where `test` is positive, and elsewhere that times `factor`.
    #[inline(always)]
    pub fn damped_unless(self, test: Self, factor: f32) -> Self {
        self.zip(test, |own, test| if test > 0.0 { own } else { own * factor })
    }

    /// Itself where `test` is positive, and elsewhere zero.
    #[inline(always)]
    pub fn only_where(self, test: Self) -> Self {
        self.zip(test, |own, test| if test > 0.0 { own } else { 0.0 })
    }

    /// By halves, an order that the compiler may not choose by itself for floating point.
    #[inline(always)]
    pub fn sum(mut self) -> f32 {
        let mut half = N / 2;
        while half > 0 {
            for lane in 0..half {
                self.0[lane] += self.0[lane + half];
            }
            half /= 2;
        }
        self.0[0]
    }
}

impl Vector {
    #[inline(always)]
    pub fn from_views([own, other]: [View; 2]) -> Self {
        let mut vector = Self::ZERO;
        vector.0[..VIEW].copy_from_slice(&own.0);
        vector.0[VIEW..].copy_from_slice(&other.0);
        vector
    }

    #[inline(always)]
    pub fn views(self) -> [View; 2] {
        let views = self.0.as_chunks().0;
        [Lanes(views[0]), Lanes(views[1])]
    }

    /// With the other's view first.
    #[inline(always)]
    pub fn turned(self) -> Self {
        let [own, other] = self.views();
        Self::from_views([other, own])
    }
}

impl<const N: usize> Add for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, f32::add)
    }
}

impl<const N: usize> AddAssign for Lanes<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> Mul for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, f32::mul)
    }
}

impl<const N: usize> Mul<f32> for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self([factor; N])
    }
}
