use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::board::MIX;
use crate::{Board, Colour, Hex, Place, Rotation};

impl Board {
    /// Draws the hexes at random, and lays each in the next place, turned at random.
    pub fn deal<R: Rng + ?Sized>(rng: &mut R) -> Self {
        let mut left = MIX;
        let hexes = Place::ALL.map(|_| {
            let drawn = below(rng, left.iter().sum());
            let kind = usize::from(drawn >= left[0]) + usize::from(drawn >= left[0] + left[1]);
            left[kind] -= 1;
            let mut colours = Colour::ALL;
            for index in 0..4 {
                colours.swap(index, index + below(rng, 5 - index));
            }
            (Hex::of_distinct(&colours[..3 + kind]), Rotation::ALL[below(rng, 6)])
        });
        Self::of_right_mix(&hexes)
    }

    /// The board with this number, which is the same on every platform and in every version.
    pub fn numbered(number: u64) -> Self {
        Self::deal(&mut ChaCha8Rng::seed_from_u64(number))
    }
}

/// `rand` may change how it draws from a range, and that would renumber the boards.
fn below<R: Rng + ?Sized>(rng: &mut R, bound: usize) -> usize {
    ((u128::from(rng.next_u64()) * bound as u128) >> 64) as usize
}
