//! The whole numbers that the network computes with.

use bondesjakk_core::Mark;
use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use super::weights::{LANES, VIEW};

/// Features and prospects have X's view first, whoever is to move.
#[derive(Debug, Clone, Copy, PartialEq, bytemuck::Zeroable)]
#[repr(align(64))]
pub struct Vector(pub [i16; LANES]);

impl Vector {
    pub const ZERO: Self = Self([0; LANES]);

    /// From weights that have `side`'s view first.
    pub fn rounded(weights: [f32; LANES], unit: f32, side: Mark) -> Self {
        Self(x_view_first(weights, side).map(|weight| (weight * unit).round() as i16))
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, lanes: i16x32<S>) {
        lanes.store_array(&mut self.0);
    }
}

/// Vectors by number. `SIZE` is a power of two, so that a mask takes the place of a bounds check.
pub struct Table<const SIZE: usize>(Box<[Vector; SIZE]>);

impl<const SIZE: usize> Table<SIZE> {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, number: u16) -> i16x32<S> {
        self.0[usize::from(number) % SIZE].load(simd)
    }

    #[inline(always)]
    pub fn prefetch(&self, number: u16) {
        prefetch_index::prefetch_index(&self.0[..], number.into());
    }
}

impl<const SIZE: usize> FromIterator<Vector> for Table<SIZE> {
    fn from_iter<I: IntoIterator<Item = Vector>>(vectors: I) -> Self {
        let mut table: Box<[Vector; SIZE]> = bytemuck::zeroed_box();
        table.iter_mut().zip(vectors).for_each(|(slot, vector)| *slot = vector);
        Self(table)
    }
}

/// Reorders what has `side`'s view first.
pub fn x_view_first<T>(mut lanes: [T; LANES], side: Mark) -> [T; LANES] {
    lanes.rotate_left(VIEW * side.index());
    lanes
}

/// The products, divided by 2¹⁶ and rounded down. This is one instruction on x86.
#[inline(always)]
pub fn high_product<S: Simd>(a: i16x32<S>, b: i16x32<S>) -> i16x32<S> {
    // From the crate's own widening and narrowing, the compiler does not find that instruction.
    let (mut products, factors) = (a.to_array(), b.to_array());
    for (product, factor) in products.iter_mut().zip(factors) {
        *product = ((i32::from(*product) * i32::from(factor)) >> 16) as i16;
    }
    i16x32::load_array(a.simd, products)
}
