//! A number for a position, the same in any order of moves and any turn or mirror.

use bondesjakk_core::{self as board, BoardSize, Cell, Mark};

use crate::turn::Turn;

/// Follows a position from move to move. Libraries store its [`key`](Self::key), so the way in
/// which that is worked out must never change.
#[derive(Debug, Clone, Copy)]
pub struct Fingerprint {
    /// One for each turn of the board.
    sums: [u64; 8],
    size: BoardSize,
    to_move: Mark,
}

impl Fingerprint {
    /// The size and the winning length count, and the rule does not.
    pub fn of(position: &board::Position) -> Self {
        let (size, length) = (position.setup().size(), position.setup().length());
        let seed = scramble(u64::from(size.side().unwrap_or(0)) << 8 | u64::from(length));
        let mut fingerprint = Self { sums: [seed; 8], size, to_move: position.to_move() };
        for (cell, mark) in position.board().marks() {
            fingerprint.toggle(cell, mark);
        }
        fingerprint
    }

    /// That of the position after a legal move.
    pub fn after(mut self, played: board::Move) -> Self {
        match (played, played.cell()) {
            (board::Move::Add(cell, mark) | board::Move::Remove(cell, mark), _) => {
                self.toggle(cell, mark)
            }
            (_, Some(cell)) => self.toggle(cell, self.to_move),
            _ => {}
        }
        if played.ends_turn() {
            self.to_move = self.to_move.opponent();
        }
        self
    }

    /// The number.
    pub fn key(&self) -> u64 {
        scramble(self.sums[self.standard_turn().0] ^ self.to_move.index() as u64)
    }

    /// The turn that brings the position into the form that all its twins have in common.
    pub fn standard_turn(&self) -> Turn {
        Turn::all().min_by_key(|turn| self.sums[turn.0]).unwrap_or(Turn::NONE)
    }

    /// The turn that makes this position into `twin`, if one does.
    pub fn turn_into(&self, twin: &Self) -> Option<Turn> {
        Turn::all().find(|turn| self.sums[turn.0] == twin.sums[0] && self.to_move == twin.to_move)
    }

    fn toggle(&mut self, cell: Cell, mark: Mark) {
        for turn in Turn::all() {
            let Cell { x, y } = turn.apply(cell, self.size);
            let square = u64::from(x as u32) << 32 | u64::from(y as u32);
            self.sums[turn.0] ^= scramble(scramble(square) ^ mark.index() as u64);
        }
    }
}

/// The SplitMix64 step.
fn scramble(number: u64) -> u64 {
    let mut mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
