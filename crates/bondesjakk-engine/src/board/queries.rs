//! Finding squares: by their flags, by their neighbours, and by what they would stop.

use bondesjakk_core::Mark;
use wide::u8x16;

use super::few::Few;
use super::incremental::Board;
use crate::arena::Square;
use crate::bits::bits;
use crate::lines::Shape;
use crate::lines::threat::{FIVE, FOUR, OPEN_FOUR};

impl Board {
    /// Visits every square where the side to move has one of `own`, or the other one of `other`.
    #[inline(always)]
    pub fn scan(&self, own: u8, other: u8, mut visit: impl FnMut(Square)) {
        for (word, squares) in self.scan_words(own, other).enumerate() {
            bits(squares).for_each(|bit| visit(64 * word + bit));
        }
    }

    /// The same squares as bits, 64 to a word.
    #[inline(always)]
    pub fn scan_words(&self, own: u8, other: u8) -> impl Iterator<Item = u64> {
        let [mine, theirs] = [self.to_move, self.to_move.opponent()]
            .map(|mark| self.flags[mark.index()].as_chunks::<64>().0);
        mine.iter()
            .zip(theirs)
            .map(move |(mine, theirs)| flagged(mine, own) | flagged(theirs, other))
    }

    #[inline(always)]
    pub fn with_flag(&self, mark: Mark, flag: u8) -> impl Iterator<Item = Square> {
        let words = self.flags[mark.index()].as_chunks::<64>().0.iter().enumerate();
        words.flat_map(move |(word, flags)| {
            bits(flagged(flags, flag)).map(move |bit| 64 * word + bit)
        })
    }

    /// The empty squares within reach along one line; for a taken square, those that were empty then.
    #[inline(always)]
    pub fn along(&self, square: Square, line: usize) -> impl Iterator<Item = Square> {
        let empties = self.tables.entries[self.lines[square].patterns[line] as usize].empties();
        bits(empties << (16 * line)).map(move |bit| self.steps[bit].from(square))
    }

    /// Visits the squares that [`along`](Self::along) gives for all four lines, each with what
    /// `mark` would make there on that line.
    #[inline(always)]
    pub fn visit_neighbours(
        &self,
        square: Square,
        mark: Mark,
        mut visit: impl FnMut(Square, Shape),
    ) {
        for bit in bits(self.empty_neighbours(square)) {
            let other = self.steps[bit].from(square);
            let key = u32::from(self.shape_key(other, mark));
            visit(other, Shape::from_nibble(key >> (bit / 16 * 4)));
        }
    }

    /// The empty squares along one line, each with what `mark` would make in `square` if `mover`
    /// had played there.
    #[inline(always)]
    pub fn futures(
        &self,
        square: Square,
        line: usize,
        mark: Mark,
        mover: Mark,
    ) -> impl Iterator<Item = (Square, Shape)> {
        let (entries, pattern) = (&self.tables.entries, self.lines[square].patterns[line]);
        bits(entries[pattern as usize].empties() << (16 * line)).map(move |bit| {
            let step = self.steps[bit];
            (
                step.from(square),
                entries[(pattern + step.seen_from_here(mover)) as usize].shape(mark),
            )
        })
    }

    /// The replies that take `flag`, which is [`FIVE`], [`OPEN_FOUR`] or [`FOUR`], from one of
    /// `mark`'s squares.
    pub fn spoilers(&self, square: Square, mark: Mark, flag: u8) -> Few {
        let mut found = Few::default();
        found.push(square);
        if flag == FIVE && !self.rules().closable {
            return found;
        }
        let shapes = self.shapes(square, mark);
        for line in (0..4).filter(|&line| shapes[line] >= Shape::Four) {
            for (reply, left) in self.futures(square, line, mark, mark.opponent()) {
                let mut after = shapes;
                after[line] = left;
                let key = after.iter().fold(0, |key, &shape| key << 4 | shape as usize);
                let spoils = if flag == FOUR {
                    left != shapes[line]
                } else {
                    self.tables.threats[mark.index()][key] & flag == 0
                };
                if spoils {
                    found.push(reply);
                }
            }
        }
        found
    }

    /// The moves that stop all of the opponent's fives, or all of the open fours. None if there is
    /// no such threat. The moves may be forbidden.
    #[inline(always)]
    pub fn defences(&mut self, flag: u8) -> Option<Few> {
        let attacker = self.to_move.opponent();
        self.has(attacker, flag).then(|| self.common_spoilers(attacker, flag))?
    }

    fn common_spoilers(&mut self, attacker: Mark, flag: u8) -> Option<Few> {
        let mut threats: Few = self.with_flag(attacker, flag).collect();
        if flag == OPEN_FOUR && self.rules().restricts(attacker) {
            threats.retain(|square| !self.is_foul(square));
        }
        let mut common = self.spoilers(threats.pop()?, attacker, flag);
        for threat in threats.iter() {
            let spoilers = self.spoilers(threat, attacker, flag);
            common.retain(|square| spoilers.contains(square));
        }
        Some(common)
    }

    /// A legal move that gives the side to move an open four or two fours.
    #[inline]
    pub fn open_four(&mut self) -> Option<Square> {
        if !self.has(self.to_move, OPEN_FOUR) {
            return None;
        }
        let squares: Few = self.with_flag(self.to_move, OPEN_FOUR).collect();
        squares.iter().find(|&square| self.is_legal(square) && !self.is_near_cut(square))
    }
}

/// A bit for each byte that has one of the `wanted` flags.
#[inline(always)]
fn flagged(flags: &[u8; 64], wanted: u8) -> u64 {
    let lacking = flags.as_chunks::<16>().0.iter().rev().fold(0, |mask, &chunk| {
        let none = (u8x16::from_array(chunk) & u8x16::splat(wanted)).simd_eq(u8x16::splat(0));
        mask << 16 | u64::from(none.to_bitmask())
    });
    !lacking
}
