//! Renju's forbidden moves.

use bondesjakk_core::Mark;

use super::few::Few;
use super::incremental::Board;
use crate::arena::Square;
use crate::lines::Shape;
use crate::lines::threat::FIVE;

/// Stops a contrived position from asking without end whether a three is real.
const MAX_QUESTIONS: u32 = 200;

impl Board {
    /// Whether the side to move may play in a free square.
    #[inline(always)]
    pub fn is_legal(&mut self, square: Square) -> bool {
        !(self.rules().restricts(self.to_move) && self.is_foul(square))
    }

    /// Whether renju forbids X a free square.
    pub fn is_foul(&mut self, square: Square) -> bool {
        self.is_foul_within(square, &mut { MAX_QUESTIONS })
    }

    /// Whether X's right to play here may hang on marks off the square's own lines.
    pub fn looks_like_two_threes(&self, square: Square) -> bool {
        self.shapes(square, Mark::X).iter().filter(|&&shape| shape == Shape::OpenThree).count() > 1
    }

    fn is_foul_within(&mut self, square: Square, questions: &mut u32) -> bool {
        let shapes = self.shapes(square, Mark::X);
        if shapes.contains(&Shape::Five) {
            return false;
        } else if shapes.contains(&Shape::Foul)
            || shapes.iter().filter(|&&shape| shape >= Shape::Four).count() > 1
        {
            return true;
        } else if !self.looks_like_two_threes(square) || *questions == 0 {
            return false;
        }
        *questions -= 1;
        self.put(square, Mark::X);
        let real = (0..4).filter(|&line| {
            let futures = self.futures(square, line, Mark::X, Mark::X);
            let straight: Few = futures
                .filter(|&(_, shape)| shapes[line] == Shape::OpenThree && shape == Shape::OpenFour)
                .map(|(at, _)| at)
                .collect();
            straight.iter().any(|at| {
                self.flags(at, Mark::X) & FIVE == 0 && !self.is_foul_within(at, questions)
            })
        });
        let two = real.take(2).count() == 2;
        self.lift();
        two
    }
}
