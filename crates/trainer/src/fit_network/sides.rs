//! The four sides that are fitted together, so that every rule learns from the games of all.

use bondesjakk_core::Mark;

use crate::variant::Variant;

pub const SIDES: usize = 4;

/// Each rule's file, with its sides in order. Only renju treats X and O differently.
pub const FILES: [(Variant, std::ops::Range<usize>); 3] =
    [(Variant::Freestyle, 0..1), (Variant::Exact, 1..2), (Variant::Renju, 2..4)];

/// The side to move, and the other.
pub fn sides(variant: Variant, mover: Mark) -> [usize; 2] {
    match variant {
        Variant::Freestyle => [0, 0],
        Variant::Exact => [1, 1],
        Variant::Renju => [2 + mover.index(), 2 + mover.opponent().index()],
    }
}
