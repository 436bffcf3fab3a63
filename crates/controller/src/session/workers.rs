use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::job::{Job, Wake, Worker};

/// What the session's jobs are started with. All their chance comes from one seed.
pub struct Workers {
    wake: Wake,
    pace: Duration,
    rng: ChaCha8Rng,
}

impl Workers {
    pub fn new(wake: Wake, pace: Duration, seed: Option<u64>) -> Self {
        Self { wake, pace, rng: ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random)) }
    }

    pub fn next_seed(&mut self) -> u64 {
        self.rng.random()
    }

    pub fn next_rng(&mut self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.next_seed())
    }

    /// The least time that a computer's move takes.
    pub fn pace(&self) -> Duration {
        self.pace
    }

    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
    ) -> Job<T> {
        Job::start(&self.wake, work)
    }
}
