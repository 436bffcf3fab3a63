//! How far the latest searches have ended from the evaluation, in positions like this one.

use crate::board::Board;

const SLOT_BITS: u32 = 14;
const SLOTS: usize = 1 << SLOT_BITS;
/// The largest error that counts, in points.
const MAX_ERROR: i32 = 400;
/// Even a deep search leaves something of the earlier errors.
const MAX_WEIGHT: f32 = 0.6;
/// Positions are alike if they have the same last move, the same last two, or the same two before
/// the last.
pub const LIKENESSES: usize = 3;

/// A position's slot for each likeness.
#[derive(Clone, Copy)]
pub struct Slots([u16; LIKENESSES]);

impl Slots {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let [last, second, third] = [0, 1, 2].map(|back| board.move_number(back));
        let keys = [last, last << 16 | second, second << 16 | third];
        Self(std::array::from_fn(|likeness| {
            let key = keys[likeness] << 3 | (2 * likeness + board.to_move().index()) as u64;
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS)) as u16
        }))
    }
}

pub struct Corrections {
    /// In points, by slot.
    errors: Box<[f32; SLOTS]>,
}

impl Corrections {
    pub fn new() -> Self {
        Self { errors: bytemuck::zeroed_box() }
    }

    /// Readies it for another search, in which the old errors count so much.
    pub fn fade(&mut self, kept: f32) {
        for error in self.errors.iter_mut() {
            // What is nearly zero would in the end be subnormal, and slow.
            *error = if error.abs() < 1.0 { 0.0 } else { *error * kept };
        }
    }

    /// The points to add to the evaluation, with a weight for each likeness.
    #[inline(always)]
    pub fn correction(&self, slots: Slots, weights: [f32; LIKENESSES]) -> i32 {
        let errors = slots.0.map(|slot| self.errors[usize::from(slot) % SLOTS]);
        errors.iter().zip(weights).map(|(error, weight)| error * weight).sum::<f32>() as i32
    }

    /// `error` is how far above the evaluation a search ended, and `weight` its share of the new mean.
    pub fn note(&mut self, slots: Slots, error: i32, weight: f32) {
        let (error, weight) = (error.clamp(-MAX_ERROR, MAX_ERROR), weight.clamp(0.0, MAX_WEIGHT));
        for slot in slots.0 {
            let usual = &mut self.errors[usize::from(slot) % SLOTS];
            *usual += weight * (error as f32 - *usual);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_counts_in_positions_with_the_same_latest_moves() {
        let slots_after = |squares: &[usize]| {
            let position = bondesjakk_core::Position::new(bondesjakk_core::Setup::default());
            let mut board = crate::lab::board(&(&bondesjakk_core::Game::new(position)).into());
            squares.iter().for_each(|&square| board.play(square));
            Slots::of(&board)
        };
        let mut corrections = Corrections::new();
        corrections.note(slots_after(&[1, 2, 3]), 30_000, 0.5);
        let correction = |squares| corrections.correction(slots_after(squares), [1.0, 0.1, 0.01]);
        let others = [&[9, 2, 3], &[9, 8, 3], &[1, 2, 9], &[7, 8, 9]];
        assert_eq!(others.map(|squares| correction(squares)), [220, 200, 2, 0]);
    }
}
