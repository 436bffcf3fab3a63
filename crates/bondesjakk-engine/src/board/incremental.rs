//! The marks, and what is kept up to date as they come and go.

use std::sync::Arc;

use bondesjakk_core::Mark;

use crate::arena::{Arena, Square};
use crate::lines::threat::{self, TALLY};
use crate::lines::{Shape, Steps, Tables};
use crate::scramble::scramble;
use crate::{Rules, Situation};

/// A square's four lines. They go stale while it is taken, and are right again when it is freed,
/// since marks are taken back in reverse order.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Lines {
    pub(super) patterns: [u32; 4],
    pub(super) shapes: [u8; 4],
    pub(super) taken: bool,
}

/// What a neighbour was before a mark came.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) square: u16,
    pub(super) flags: [u8; 2],
    pub(super) shapes: [u8; 4],
    pub(super) line: u32,
    pub(super) pattern: u32,
}

/// What else it takes to take a mark back.
#[derive(Clone, Copy)]
pub(super) struct Before {
    pub(super) changes: usize,
    pub(super) tallies: [u64; 2],
    pub(super) flags: [u8; 2],
}

#[derive(Clone)]
pub struct Board {
    pub arena: Arena,
    pub(super) tables: &'static Tables,
    pub(super) steps: Arc<Steps>,
    pub(super) lines: Vec<Lines>,
    /// By mark and square; padded with zeros to whole words of a scan.
    pub(super) flags: [Vec<u8>; 2],
    pub(super) tallies: [u64; 2],
    pub(super) marks: Vec<(Square, Mark)>,
    pub(super) before: Vec<Before>,
    pub(super) changes: Vec<Change>,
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
            tallies: [0; 2],
            marks: Vec::new(),
            before: Vec::new(),
            changes: Vec::new(),
            trail: Vec::new(),
            free: 0,
            is_cut: arena.is_cut(),
            to_move: Mark::X,
            key: arena.fingerprint(),
            arena,
        };
        for square in board.arena.squares().collect::<Vec<_>>() {
            let patterns = tables.patterns.unmarked(&board.arena, square);
            let shapes = patterns.map(|pattern| tables.entries[pattern as usize].shapes());
            board.lines[square] = Lines { patterns, shapes, taken: false };
            board.set_flags(square, board.flags_of(shapes));
            board.free += 1;
        }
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
        let flags = Mark::ALL.map(|mark| self.flags(square, mark));
        self.before.push(Before { changes: self.changes.len(), tallies: self.tallies, flags });
        self.key ^= mark_key(square, mark);
        self.free -= 1;
        self.lines[square].taken = true;
        self.set_flags(square, [0; 2]);
        self.tell_neighbours(square, mark);
    }

    #[inline(always)]
    pub(super) fn tell_neighbours(&mut self, square: Square, mark: Mark) {
        let mut neighbours = self.empty_neighbours(square);
        let (entries, threats, steps) =
            (&self.tables.entries[..], &*self.tables.threats, &*self.steps);
        let lines = &mut self.lines[..];
        let [x_flags, o_flags] = self.flags.each_mut().map(|flags| &mut flags[..lines.len()]);
        let mut tallies = self.tallies;
        self.changes.extend((0..neighbours.count_ones()).map(|_| {
            let bit = neighbours.trailing_zeros() as usize % 64;
            neighbours &= neighbours - 1;
            let (step, line) = (steps[bit], bit / 16);
            let other = step.from(square);
            let Lines { patterns, shapes, .. } = &mut lines[other];
            let old = Change {
                square: other as u16,
                flags: [x_flags[other], o_flags[other]],
                shapes: *shapes,
                line: line as u32,
                pattern: patterns[line],
            };
            patterns[line] += step.seen_from_there(mark);
            // As one word: a byte written and then read back as part of a word stalls the processor.
            let fresh = u32::from(entries[patterns[line] as usize].shapes()) << (8 * line);
            *shapes = (u32::from_le_bytes(*shapes) & !(0xff << (8 * line)) | fresh).to_le_bytes();
            for (mark, flags) in [(Mark::X, &mut x_flags[other]), (Mark::O, &mut o_flags[other])] {
                let new = threats[mark.index()][usize::from(threat::key(*shapes, mark))];
                let change = TALLY[usize::from(new)].wrapping_sub(TALLY[usize::from(*flags)]);
                tallies[mark.index()] = tallies[mark.index()].wrapping_add(change);
                *flags = new;
            }
            old
        }));
        self.tallies = tallies;
    }

    pub(super) fn lift(&mut self) {
        let (Some((square, mark)), Some(before)) = (self.marks.pop(), self.before.pop()) else {
            return;
        };
        let lines = &mut self.lines[..];
        let [x_flags, o_flags] = self.flags.each_mut().map(|flags| &mut flags[..lines.len()]);
        for old in &self.changes[before.changes..] {
            let other = usize::from(old.square);
            (lines[other].shapes, lines[other].patterns[old.line as usize % 4]) =
                (old.shapes, old.pattern);
            [x_flags[other], o_flags[other]] = old.flags;
        }
        [x_flags[square], o_flags[square]] = before.flags;
        lines[square].taken = false;
        self.changes.truncate(before.changes);
        self.trail.pop();
        self.tallies = before.tallies;
        self.key ^= mark_key(square, mark);
        self.free += 1;
    }

    #[inline(always)]
    pub(super) fn flags_of(&self, shapes: [u8; 4]) -> [u8; 2] {
        Mark::ALL
            .map(|mark| self.tables.threats[mark.index()][usize::from(threat::key(shapes, mark))])
    }

    #[inline(always)]
    pub(super) fn set_flags(&mut self, square: Square, flags: [u8; 2]) {
        for (side, new) in flags.into_iter().enumerate() {
            let old = std::mem::replace(&mut self.flags[side][square], new);
            self.tallies[side] =
                self.tallies[side] + TALLY[usize::from(new)] - TALLY[usize::from(old)];
        }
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

    /// Where two boards' trails agree, they had the same marks.
    pub fn trail(&self) -> &[u64] {
        &self.trail
    }

    pub fn free_count(&self) -> usize {
        self.free
    }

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
        self.lines[square]
            .shapes
            .map(|both| Shape::from_nibble(u32::from(both) >> (4 * mark.index())))
    }

    pub fn patterns(&self, square: Square) -> [u32; 4] {
        self.lines[square].patterns
    }

    #[inline(always)]
    pub fn shape_key(&self, square: Square, mark: Mark) -> u16 {
        threat::key(self.lines[square].shapes, mark)
    }

    /// How many squares have `flag`, which must be one that is counted.
    #[inline(always)]
    pub fn count(&self, mark: Mark, flag: u8) -> u64 {
        self.tallies[mark.index()] >> (threat::LANE * flag.trailing_zeros())
            & ((1 << threat::LANE) - 1)
    }

    #[inline(always)]
    pub fn has(&self, mark: Mark, flag: u8) -> bool {
        self.count(mark, flag) > 0
    }
}
