//! What an example holds of one empty square.

use bondesjakk_engine::lab::network::{self, LINE_STEPS, REACH};
use bondesjakk_engine::lab::{Board, Square, threat};

/// The widest board that can be learnt from.
pub const MAX_SIDE: usize = 20;
const STRIDE: usize = MAX_SIDE + REACH;
/// A board with a margin all round.
pub const PLACES: usize = (MAX_SIDE + 2 * REACH + 1) * STRIDE;

/// Each pair is for the side to move and for the other.
#[derive(Clone, Copy)]
pub struct SquareFacts {
    pub place: u16,
    /// By line, with the side to move as X.
    pub rows: [u16; 4],
    pub combinations: [u16; 2],
    keys: [u16; 2],
    /// Whether its prospects count towards the value.
    pub builds: bool,
}

impl SquareFacts {
    /// `rows` has the board's rows as X sees them, and `swapped` the other's view of each.
    pub fn new(board: &Board, square: Square, rows: &[u16], swapped: &[u16]) -> Self {
        let marks = [board.to_move(), board.to_move().opponent()];
        let keys = marks.map(|mark| board.shape_key(square, mark));
        let row = |pattern: u32| match (rows[pattern as usize], marks[0]) {
            (row, bondesjakk_core::Mark::X) => row,
            (row, bondesjakk_core::Mark::O) => swapped[usize::from(row)],
        };
        let (down, across) = (square / board.arena.width(), square % board.arena.width());
        Self {
            place: ((down + REACH) * STRIDE + across + REACH) as u16,
            rows: board.patterns(square).map(row),
            combinations: keys.map(|key| network::combination()[usize::from(key)]),
            keys,
            builds: marks.iter().any(|&mark| board.flags(square, mark) & threat::BUILDS != 0),
        }
    }

    /// The two sides' shapes along a line.
    #[inline(always)]
    pub fn shapes(&self, line: usize) -> [usize; 2] {
        self.keys.map(|key| usize::from(key >> (4 * line) & 15))
    }

    /// The places within reach along a line.
    #[inline(always)]
    pub fn along(&self, line: usize) -> [usize; 2 * REACH] {
        let (across, down) = LINE_STEPS[line];
        let (place, step) = (usize::from(self.place), (down * STRIDE).wrapping_add_signed(across));
        let mut places = [0; 2 * REACH];
        for distance in 0..REACH {
            places[distance] = place - (distance + 1) * step;
            places[REACH + distance] = place + (distance + 1) * step;
        }
        places
    }
}
