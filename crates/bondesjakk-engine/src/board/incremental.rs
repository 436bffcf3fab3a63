//! The marks, and what is kept up to date as they come and go.

use std::sync::Arc;

use bondesjakk_core::Mark;
use wide::u8x16;

use crate::arena::{Arena, Square};
use crate::bits::bits;
use crate::lines::{Shape, Shapes, Steps, Tables, digit, threat};
use crate::scramble::scramble;
use crate::{Rules, Situation};

/// A square's four lines. They go stale while it is taken, and are right again when it is freed,
/// since marks are taken back in reverse order.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Lines {
    pub(super) patterns: [u32; 4],
    pub(super) shapes: Shapes,
    pub(super) taken: bool,
}

#[derive(Clone)]
pub struct Board {
    pub arena: Arena,
    pub(super) tables: &'static Tables,
    pub(super) steps: Arc<Steps>,
    pub(super) lines: Vec<Lines>,
    /// By mark and square; padded with zeros to whole words of a scan.
    pub(super) flags: [Vec<u8>; 2],
    /// By mark: the flags that any square has.
    pub(super) present: [u8; 2],
    pub(super) marks: Vec<(Square, Mark)>,
    /// For each mark, `present` as it was before.
    pub(super) present_before: Vec<[u8; 2]>,
    /// For each mark, a hash of it and all before it.
    pub(super) trail: Vec<u64>,
    pub(super) free: usize,
    pub(super) is_cut: bool,
    pub(super) to_move: Mark,
    pub(super) key: u64,
}

pub(super) const TURN_KEY: u64 = 0x5851_f42d_4c95_7f2d;

#[inline(always)]
pub(super) fn mark_key(square: Square, mark: Mark) -> u64 {
    scramble((2 * square + mark.index()) as u64)
}

impl Board {
    pub fn new(situation: &Situation, arena: Arena) -> Self {
        let tables = Tables::of(situation.rules);
        let mut board = Self {
            tables,
            steps: Arc::new(tables.patterns.steps(&arena)),
            lines: vec![Lines { taken: true, ..Lines::default() }; arena.len()],
            flags: [(); 2].map(|()| vec![0; arena.len().next_multiple_of(64)]),
            present: [0; 2],
            marks: Vec::new(),
            present_before: Vec::new(),
            trail: Vec::new(),
            free: 0,
            is_cut: arena.is_cut(),
            to_move: Mark::X,
            key: arena.fingerprint(),
            arena,
        };
        for square in board.arena.squares().collect::<Vec<_>>() {
            let patterns = tables.patterns.unmarked(&board.arena, square);
            let shapes =
                Shapes::of(patterns.map(|pattern| tables.entries[pattern as usize].shapes()));
            board.lines[square] = Lines { patterns, shapes, taken: false };
            board.set_flags(square, board.flags_of(shapes));
            board.free += 1;
        }
        board.gather_flags();
        for &(cell, mark) in &situation.marks {
            if let Some(square) = board.arena.square(cell).filter(|&square| board.is_free(square)) {
                board.put(square, mark);
            }
        }
        if situation.to_move != board.to_move {
            board.pass();
        }
        board
    }

    #[inline(always)]
    pub fn play(&mut self, square: Square) {
        self.put(square, self.to_move);
        self.pass();
    }

    #[inline(always)]
    pub fn undo(&mut self) {
        self.lift();
        self.pass();
    }

    /// Gives the turn away, or takes it back.
    #[inline(always)]
    pub fn pass(&mut self) {
        self.to_move = self.to_move.opponent();
        self.key ^= TURN_KEY;
    }

    pub(super) fn put(&mut self, square: Square, mark: Mark) {
        self.marks.push((square, mark));
        self.trail.push(self.trail.last().unwrap_or(&0) ^ mark_key(square, mark));
        self.present_before.push(self.present);
        self.key ^= mark_key(square, mark);
        self.free -= 1;
        self.lines[square].taken = true;
        self.set_flags(square, [0; 2]);
        self.tell_neighbours(square, digit(mark));
        self.gather_flags();
    }

    pub(super) fn lift(&mut self) {
        let (Some((square, mark)), Some(present)) = (self.marks.pop(), self.present_before.pop())
        else {
            return;
        };
        self.tell_neighbours(square, digit(mark).wrapping_neg());
        self.lines[square].taken = false;
        self.set_flags(square, self.flags_of(self.lines[square].shapes));
        self.trail.pop();
        self.present = present;
        self.key ^= mark_key(square, mark);
        self.free += 1;
    }

    /// `digit` is the mark's to add it, and the negative of that to take it away.
    #[inline(always)]
    fn tell_neighbours(&mut self, square: Square, digit: u32) {
        let neighbours = self.empty_neighbours(square);
        let (entries, threats, steps) =
            (&self.tables.entries[..], &*self.tables.threats, &*self.steps);
        let lines = &mut self.lines[..];
        let [x_flags, o_flags] = self.flags.each_mut().map(|flags| &mut flags[..lines.len()]);
        for bit in bits(neighbours) {
            let (step, line) = (&steps[bit], bit / 16);
            let other = step.from(square);
            let Lines { patterns, shapes, .. } = &mut lines[other];
            patterns[line] = patterns[line].wrapping_add(step.there.wrapping_mul(digit));
            *shapes = shapes.with(step.slot, entries[patterns[line] as usize].shapes());
            let [x_key, o_key] = Mark::ALL.map(|mark| usize::from(shapes.key(mark)));
            (x_flags[other], o_flags[other]) = (threats[0][x_key], threats[1][o_key]);
        }
    }

    #[inline(always)]
    fn gather_flags(&mut self) {
        for (present, flags) in self.present.iter_mut().zip(&self.flags) {
            let mut lanes = u8x16::splat(0);
            for word in flags.as_chunks::<64>().0 {
                word.as_chunks().0.iter().for_each(|&chunk| lanes |= u8x16::from_array(chunk));
            }
            let [low, high]: [u64; 2] = bytemuck::cast(lanes);
            *present = [32, 16, 8].iter().fold(low | high, |all, shift| all | all >> shift) as u8;
        }
    }

    #[inline(always)]
    fn flags_of(&self, shapes: Shapes) -> [u8; 2] {
        Mark::ALL.map(|mark| self.tables.threats[mark.index()][usize::from(shapes.key(mark))])
    }

    #[inline(always)]
    fn set_flags(&mut self, square: Square, flags: [u8; 2]) {
        [self.flags[0][square], self.flags[1][square]] = flags;
    }

    /// A mask for [`Steps`].
    #[inline(always)]
    pub(super) fn empty_neighbours(&self, square: Square) -> u64 {
        let patterns = self.lines[square].patterns;
        (0..4).fold(0, |mask, line| {
            mask | self.tables.entries[patterns[line] as usize].empties() << (16 * line)
        })
    }

    pub fn rules(&self) -> Rules {
        self.tables.rules
    }

    pub fn to_move(&self) -> Mark {
        self.to_move
    }

    /// A hash of the position.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn key_after(&self, square: Square) -> u64 {
        self.key ^ TURN_KEY ^ mark_key(square, self.to_move)
    }

    /// In the order in which they were placed.
    pub fn marks(&self) -> &[(Square, Mark)] {
        &self.marks
    }

    /// A number for the square and mark so many moves before the last; zero if there was none.
    #[inline(always)]
    pub fn move_number(&self, back: usize) -> u64 {
        let earlier = self.marks.get(self.marks.len().wrapping_sub(back + 1));
        earlier.map_or(0, |&(square, mark)| (2 + 2 * square + mark.index()) as u64)
    }

    /// Where two boards' trails agree, they had the same marks.
    pub fn trail(&self) -> &[u64] {
        &self.trail
    }

    pub fn free_count(&self) -> usize {
        self.free
    }

    #[inline(always)]
    pub fn is_free(&self, square: Square) -> bool {
        self.lines.get(square).is_some_and(|lines| !lines.taken)
    }

    #[inline(always)]
    pub fn is_near_cut(&self, square: Square) -> bool {
        self.is_cut && self.arena.is_on_rim(square)
    }

    pub fn free_squares(&self) -> impl Iterator<Item = Square> {
        (0..self.lines.len()).filter(|&square| self.is_free(square))
    }

    /// The [`threat`] flags of a square; none if it is taken.
    #[inline(always)]
    pub fn flags(&self, square: Square, mark: Mark) -> u8 {
        self.flags[mark.index()][square]
    }

    #[inline(always)]
    pub fn shapes(&self, square: Square, mark: Mark) -> [Shape; 4] {
        threat::shapes(self.shape_key(square, mark))
    }

    #[inline(always)]
    pub fn patterns(&self, square: Square) -> [u32; 4] {
        self.lines[square].patterns
    }

    #[inline(always)]
    pub fn shape_key(&self, square: Square, mark: Mark) -> u16 {
        self.lines[square].shapes.key(mark)
    }

    /// Whether any square has `flag`.
    #[inline(always)]
    pub fn has(&self, mark: Mark, flag: u8) -> bool {
        self.present[mark.index()] & flag != 0
    }
}
