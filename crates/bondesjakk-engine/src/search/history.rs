//! What searches have learnt about moves, to use elsewhere in the tree.

use bondesjakk_core::Mark;

use crate::arena::Square;
use crate::board::Board;
use crate::scramble::scramble;

/// Pairs of squares share this many slots, so that a large board needs no more memory.
const PAIR_SLOTS: usize = 1 << 15;

/// The records of moves run from -1 to 1.
pub struct History {
    /// By square and mark.
    alone: Vec<[f32; 2]>,
    /// By an earlier move and the square.
    after: Box<[f32; PAIR_SLOTS]>,
}

/// The side to move, and where the records that follow the last two moves begin.
#[derive(Clone, Copy)]
pub struct Context {
    mover: Mark,
    rows: [usize; 2],
}

impl Context {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let mover = board.to_move();
        let mut rows = [0; 2];
        for (back, row) in rows.iter_mut().enumerate() {
            let number = 4 * board.move_number(back) + (2 * back + mover.index()) as u64;
            *row = scramble(number) as usize % PAIR_SLOTS;
        }
        Self { mover, rows }
    }

    #[inline(always)]
    fn slots(self, square: Square) -> [usize; 2] {
        self.rows.map(|row| (row + square) % PAIR_SLOTS)
    }
}

impl History {
    pub fn new(squares: usize) -> Self {
        Self { alone: vec![[0.0; 2]; squares], after: bytemuck::zeroed_box() }
    }

    /// Readies it for another search, in which the old records count so much.
    pub fn fade(&mut self, squares: usize, kept: f32) {
        let kept = if squares == self.alone.len() { kept } else { 0.0 };
        self.alone.resize(squares, [0.0; 2]);
        for records in [self.alone.as_flattened_mut(), &mut self.after[..]] {
            // What is nearly zero would in the end be subnormal, and slow.
            let faded = |record: f32| if record.abs() < 1e-6 { 0.0 } else { record * kept };
            records.iter_mut().for_each(|record| *record = faded(*record));
        }
    }

    /// What a move's records add to its logit: alone, as an answer, and as a sequel.
    #[inline(always)]
    pub fn bonus(&self, context: Context, square: Square, weights: [f32; 3]) -> f32 {
        let [answer, sequel] = context.slots(square).map(|slot| self.after[slot]);
        weights[0] * self.alone[square][context.mover.index()]
            + weights[1] * answer
            + weights[2] * sequel
    }

    /// `amount` is positive for a move that cut off, and negative for one that failed to.
    #[inline(always)]
    pub fn credit(&mut self, context: Context, square: Square, amount: f32) {
        let add = |record: &mut f32, amount: f32| {
            *record += amount * (1.0 - amount.signum() * *record);
        };
        add(&mut self.alone[square][context.mover.index()], amount);
        for slot in context.slots(square) {
            // A pair comes up far less often than a square, so it must learn faster.
            add(&mut self.after[slot], 3.0 * amount);
        }
    }
}
