//! A *pattern* numbers what lies along a line on both sides of a square. Each side is a number in
//! base three (empty, X, O), plus an offset for how soon a wall comes. A new mark therefore changes
//! a neighbour's pattern by one addition.

use bondesjakk_core::{Line, Mark};

use super::shapes::Slot;
use crate::arena::{Arena, Square};

/// The numbering for one reach.
#[derive(Debug, Clone, Copy)]
pub struct Patterns {
    pub reach: usize,
    halves: u32,
}

/// The squares on one side, nearest first, as far as a wall or the reach.
pub type Half = Vec<Option<Mark>>;

const fn first_half_with(squares: usize) -> u32 {
    (3u32.pow(squares as u32) - 1) / 2
}

impl Patterns {
    /// In a mask of one line's neighbours, those behind start at bit 0 and those ahead here.
    pub const AHEAD: usize = 8;

    pub const fn new(reach: usize) -> Self {
        Self { reach, halves: first_half_with(reach + 1) }
    }

    pub const fn count(self) -> usize {
        (self.halves * self.halves) as usize
    }

    /// Every half, by its number.
    pub fn halves(self) -> Vec<Half> {
        let digit = |digits: u32, at: usize| {
            [None, Some(Mark::X), Some(Mark::O)][(digits / 3u32.pow(at as u32) % 3) as usize]
        };
        let of_length = |len: usize| {
            (0..3u32.pow(len as u32))
                .map(move |digits| (0..len).map(|at| digit(digits, at)).collect())
        };
        (0..=self.reach).flat_map(of_length).collect()
    }

    pub fn number(self, behind: &[Option<Mark>], ahead: &[Option<Mark>]) -> usize {
        let half = |squares: &[Option<Mark>]| {
            let digits = squares.iter().rev().fold(0, |sum, mark| 3 * sum + mark.map_or(0, digit));
            first_half_with(squares.len()) + digits
        };
        (half(behind) * self.halves + half(ahead)) as usize
    }

    /// The numbers of the halves behind and ahead.
    pub fn split(self, pattern: usize) -> [usize; 2] {
        [pattern / self.halves as usize, pattern % self.halves as usize]
    }

    /// A square's four patterns on an empty board.
    pub fn unmarked(self, arena: &Arena, square: Square) -> [u32; 4] {
        Line::ALL.map(|line| {
            let [behind, ahead] = arena.room(square, line, self.reach);
            first_half_with(behind) * self.halves + first_half_with(ahead)
        })
    }

    /// What an X adds to the pattern, by its bit in a line's mask. An O adds twice as much.
    pub fn weight(self, bit: usize) -> u32 {
        let near = 3u32.pow((bit % Self::AHEAD) as u32);
        if bit < Self::AHEAD { near * self.halves } else { near }
    }

    pub fn steps(self, arena: &Arena) -> Steps {
        std::array::from_fn(|bit| {
            let (line, slot, bit) = (Line::ALL[bit / 16], Slot::of(bit / 16), bit % 16);
            let distance = (bit % Self::AHEAD + 1) as isize;
            let offset = arena.step(line) * if bit < Self::AHEAD { -distance } else { distance };
            Step { offset, here: self.weight(bit), there: self.weight(bit ^ Self::AHEAD), slot }
        })
    }
}

/// How many times its weight a mark adds.
#[inline(always)]
pub fn digit(mark: Mark) -> u32 {
    mark.index() as u32 + 1
}

/// From a square to one of its neighbours.
#[derive(Debug, Clone, Copy)]
#[repr(align(32))]
pub struct Step {
    offset: isize,
    here: u32,
    /// What an X on this square adds to the neighbour's pattern.
    pub there: u32,
    /// The line that the two share.
    pub slot: Slot,
}

/// By bit in a mask of four lines, sixteen bits each.
pub type Steps = [Step; 64];

impl Step {
    #[inline(always)]
    pub fn from(self, square: Square) -> Square {
        square.wrapping_add_signed(self.offset)
    }

    /// What a mark on the neighbour adds to this square's pattern.
    #[inline(always)]
    pub fn seen_from_here(self, mark: Mark) -> u32 {
        self.here * digit(mark)
    }

    /// What a mark on this square adds to the neighbour's pattern.
    #[inline(always)]
    pub fn seen_from_there(self, mark: Mark) -> u32 {
        self.there * digit(mark)
    }
}
