use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::Die;

/// The dice of every turn. They belong to the turn's number, so nothing can reroll them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rolls {
    seed: u64,
    seen: Vec<[Die; 3]>,
}

impl Rolls {
    /// Rolls that all follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::resumed(seed, Vec::new())
    }

    /// The rolls that have been `seen`, and after them those that follow from `seed`.
    pub fn resumed(seed: u64, seen: Vec<[Die; 3]>) -> Self {
        Self { seed, seen }
    }

    /// What the rolls to come follow from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Those of every turn that has been reached. A turn with fewer dice uses the first.
    pub fn seen(&self) -> &[[Die; 3]] {
        &self.seen
    }

    pub(crate) fn reveal(&mut self, turn: usize) -> [Die; 3] {
        while self.seen.len() <= turn {
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
            rng.set_stream(self.seen.len() as u64 + 1);
            self.seen.push([(); 3].map(|()| Die::FACES[(rng.next_u64() % 6) as usize]));
        }
        self.seen[turn]
    }
}
