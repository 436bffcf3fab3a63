//! Which squares' features may have changed since they were worked out.

use bondesjakk_core::Line;

use crate::arena::Square;
use crate::board::Board;
use crate::square_set::SquareSet;

pub struct Staleness {
    /// The marks that the features are for, each with the board's trail.
    marks: Vec<(Square, u64)>,
    /// The squares that had no mark then.
    free: SquareSet,
    stale: SquareSet,
    /// By square, `span` words of a set: the square and those in sight of it. They are made when
    /// first needed.
    stars: Vec<u64>,
    /// By square, the word that its star begins in.
    first_words: Vec<Option<u16>>,
    span: usize,
}

impl Staleness {
    pub fn new(board: &Board) -> Self {
        let (squares, words) = (board.arena.len(), board.arena.len().div_ceil(64));
        let farthest = board.rules().reach() * (board.arena.width() + 1);
        let span = ((2 * farthest).div_ceil(64) + 1).min(words);
        let mut free = SquareSet::new(squares);
        board.arena.squares().for_each(|square| free.toggle(square));
        Self {
            marks: Vec::new(),
            free,
            stale: SquareSet::new(squares),
            stars: vec![0; squares * span],
            first_words: vec![None; squares],
            span,
        }
    }

    /// Notes the squares round every mark that has come or gone, and reports each new mark.
    #[inline(always)]
    pub fn follow(&mut self, board: &Board, mut taken: impl FnMut(Square)) {
        while let Some(&(square, trail)) = self.marks.last()
            && board.trail().get(self.marks.len() - 1) != Some(&trail)
        {
            self.toggle(board, square);
            self.marks.pop();
        }
        for index in self.marks.len()..board.marks().len() {
            let (square, _) = board.marks()[index];
            self.toggle(board, square);
            self.marks.push((square, board.trail()[index]));
            taken(square);
        }
    }

    /// The free squares that are stale, a word at a time. They count as fresh afterwards.
    #[inline(always)]
    pub fn take(&mut self) -> impl Iterator<Item = u64> {
        self.stale.take_within(&self.free)
    }

    #[inline(always)]
    fn toggle(&mut self, board: &Board, square: Square) {
        self.free.toggle(square);
        let first = match self.first_words[square] {
            Some(first) => usize::from(first),
            None => self.make_star(board, square),
        };
        self.stale.insert_words(first, &self.stars[square * self.span..][..self.span]);
    }

    /// Gives its first word.
    #[cold]
    fn make_star(&mut self, board: &Board, square: Square) -> usize {
        let reach = board.rules().reach();
        let lowest = square.saturating_sub(reach * (board.arena.width() + 1));
        let first = (lowest / 64).min(board.arena.len().div_ceil(64) - self.span);
        let star = &mut self.stars[square * self.span..][..self.span];
        for line in Line::ALL {
            let [behind, ahead] = board.arena.room(square, line, reach);
            for distance in -(behind as isize)..=ahead as isize {
                let seen = square.wrapping_add_signed(distance * board.arena.step(line));
                star[seen / 64 - first] |= 1 << (seen % 64);
            }
        }
        self.first_words[square] = Some(first as u16);
        first
    }
}
