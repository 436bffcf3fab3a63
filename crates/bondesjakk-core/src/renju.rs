//! The moves that renju forbids X.

use crate::{Board, Cell, Line, Mark};

/// What a forbidden move would make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours.
    DoubleFour,
    /// Two open threes.
    DoubleThree,
}

/// Whether a three counts depends on whether another move is allowed, and so on. Real games need
/// a handful of such questions; the limit stops a contrived position from asking without end.
const MAX_QUESTIONS: u32 = 200;

/// What an X in the free square `cell` would be guilty of.
pub(crate) fn foul(board: &Board, cell: Cell) -> Option<Foul> {
    if has_crosses_for_a_foul(board, cell) { Referee::new(board).foul(cell) } else { None }
}

/// A quick look that clears most moves, of which a library has millions. A foul takes two more
/// crosses in each of two lines, or four more in one.
fn has_crosses_for_a_foul(board: &Board, cell: Cell) -> bool {
    let crosses = board.neighbours_in_lines(cell, Mark::X);
    crosses.iter().any(|&count| count >= 4)
        || crosses.iter().filter(|&&count| count >= 2).count() >= 2
}

struct Referee<'a> {
    board: &'a Board,
    /// Crosses that are imagined on the board while a three is examined.
    supposed: Vec<Cell>,
    questions_left: u32,
}

impl<'a> Referee<'a> {
    fn new(board: &'a Board) -> Self {
        Self { board, supposed: Vec::new(), questions_left: MAX_QUESTIONS }
    }

    fn foul(&mut self, cell: Cell) -> Option<Foul> {
        let strips = Line::ALL.map(|line| self.strip(cell, line));
        if strips.iter().any(|strip| strip.run_length() == 5) {
            None
        } else if strips.iter().any(|strip| strip.run_length() > 5) {
            Some(Foul::Overline)
        } else if strips.iter().map(|strip| strip.fours()).sum::<usize>() >= 2 {
            Some(Foul::DoubleFour)
        } else {
            self.has_two_threes(cell, strips).then_some(Foul::DoubleThree)
        }
    }

    /// A move that makes five ends the game, so it makes no straight four.
    fn is_ordinary(&mut self, cell: Cell) -> bool {
        let five = Line::ALL.into_iter().any(|line| self.strip(cell, line).run_length() == 5);
        !five && self.foul(cell).is_none()
    }

    fn has_two_threes(&mut self, cell: Cell, strips: [Strip; 4]) -> bool {
        let apparent = strips.iter().filter(|strip| strip.straight_four_moves().next().is_some());
        if apparent.count() < 2 || self.questions_left == 0 {
            return false;
        }
        self.questions_left -= 1;
        self.supposed.push(cell);
        let real = Line::ALL.into_iter().zip(strips).filter(|(line, strip)| {
            let mut moves = strip.straight_four_moves();
            moves.any(|at| self.is_ordinary(cell.towards(line.directions().1, at - MIDDLE)))
        });
        let two = real.take(2).count() == 2;
        self.supposed.pop();
        two
    }

    fn strip(&self, cell: Cell, line: Line) -> Strip {
        let mut strip = Strip { crosses: 1 << MIDDLE, free: 0 };
        let mut mark_at = self.board.nearby_reader();
        for at in (1..2 * MIDDLE).filter(|&at| at != MIDDLE) {
            let square = cell.towards(line.directions().1, at - MIDDLE);
            match mark_at(square) {
                Some(Mark::X) => strip.crosses |= 1 << at,
                None if self.supposed.contains(&square) => strip.crosses |= 1 << at,
                None if self.board.size().contains(square) => strip.free |= 1 << at,
                _ => {}
            }
        }
        strip
    }
}

const MIDDLE: i32 = 7;

/// The squares of one line as bits, with the move in question at bit `MIDDLE`.
#[derive(Clone, Copy)]
struct Strip {
    crosses: u32,
    free: u32,
}

impl Strip {
    /// The first square at each end of the middle's run that is not a cross.
    fn ends(self) -> [i32; 2] {
        let below = (self.crosses << (31 - MIDDLE)).leading_ones() as i32;
        let above = (self.crosses >> MIDDLE).trailing_ones() as i32;
        [MIDDLE - below, MIDDLE + above]
    }

    fn run_length(self) -> i32 {
        let [low, high] = self.ends();
        high - low - 1
    }

    /// The free ends of the run, each with the strip after a cross there.
    fn extensions(self) -> impl Iterator<Item = (i32, Self)> {
        let free = self.ends().into_iter().filter(move |at| self.free >> at & 1 == 1);
        free.map(move |at| {
            (at, Self { crosses: self.crosses | 1 << at, free: self.free & !(1 << at) })
        })
    }

    fn five_moves(self) -> usize {
        self.extensions().filter(|(_, next)| next.run_length() == 5).count()
    }

    fn is_straight_four(self) -> bool {
        self.run_length() == 4 && self.five_moves() == 2
    }

    /// A straight four is one four, but `X.XXX.X` is two.
    fn fours(self) -> usize {
        if self.is_straight_four() { 1 } else { self.five_moves() }
    }

    fn straight_four_moves(self) -> impl Iterator<Item = i32> {
        self.extensions().filter(|(_, next)| next.is_straight_four()).map(|(at, _)| at)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::{BoardSize, Region};

    #[test]
    fn the_quick_look_clears_no_move_that_the_referee_forbids() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        // It has squares at every place in a patch, on both sides of zero.
        let region = Region { min: Cell::new(-9, -9), max: Cell::new(9, 9) };
        let mut found = Vec::new();
        for _ in 0..200 {
            let (mut board, share) =
                (Board::new(BoardSize::UNBOUNDED), rng.random_range(0.05..0.4));
            for cell in region.cells() {
                if rng.random_bool(share) {
                    board.put(cell, if rng.random_bool(0.8) { Mark::X } else { Mark::O });
                }
            }
            for cell in region.cells().filter(|&cell| board.is_free(cell)) {
                let verdict = Referee::new(&board).foul(cell);
                assert_eq!(foul(&board, cell), verdict, "at {cell:?}");
                found.extend(verdict);
            }
        }
        for kind in [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree] {
            assert!(found.contains(&kind), "no board had {kind:?}");
        }
    }
}
