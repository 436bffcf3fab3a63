use crate::arena::Square;
use crate::bits::bits;

/// Squares as bits, 64 to a word.
pub struct SquareSet(Vec<u64>);

impl SquareSet {
    pub fn new(squares: usize) -> Self {
        Self(vec![0; squares.div_ceil(64)])
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Takes the place of all that it held.
    #[inline(always)]
    pub fn fill(&mut self, words: impl Iterator<Item = u64>) {
        self.0.iter_mut().zip(words).for_each(|(own, word)| *own = word);
    }

    /// Whether it is wanted is often a toss-up, which would be slow as a branch.
    #[inline(always)]
    pub fn insert_if(&mut self, square: Square, is_wanted: bool) {
        self.0[square / 64] |= u64::from(is_wanted) << (square % 64);
    }

    /// Adds the squares of `words`, of which the first is its word number `first`.
    #[inline(always)]
    pub fn insert_words(&mut self, first: usize, words: &[u64]) {
        self.0[first..].iter_mut().zip(words).for_each(|(own, word)| *own |= word);
    }

    #[inline(always)]
    pub fn toggle(&mut self, square: Square) {
        self.0[square / 64] ^= 1 << (square % 64);
    }

    /// Empties it, and gives the squares that `other` has too, a word at a time.
    #[inline(always)]
    pub fn take_within(&mut self, other: &Self) -> impl Iterator<Item = u64> {
        self.0.iter_mut().zip(&other.0).map(|(own, other)| std::mem::take(own) & other)
    }

    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Square)) {
        for (word, &squares) in self.0.iter().enumerate() {
            bits(squares).for_each(|bit| visit(64 * word + bit));
        }
    }
}
