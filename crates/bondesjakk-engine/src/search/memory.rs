//! What searches leave for the next.

use super::corrections::Corrections;
use super::history::History;
use super::opinions::Opinions;
use super::table::Table;

/// The opinions get at most one part in so many of the memory. More would not stay in the caches.
const OPINION_PARTS: usize = 4;
const MOST_OPINION_BYTES: usize = 4 << 20;

pub struct Memory {
    pub table: Table,
    pub threads: Vec<ThreadMemory>,
    opinion_bytes: usize,
}

pub struct ThreadMemory {
    pub opinions: Opinions,
    pub history: History,
    pub corrections: Corrections,
}

impl Memory {
    pub fn new(bytes: usize, threads: usize) -> Self {
        let opinion_bytes = (bytes / OPINION_PARTS).min(threads.saturating_mul(MOST_OPINION_BYTES));
        let table = Table::new(bytes - opinion_bytes);
        let mut memory = Self { table, threads: Vec::new(), opinion_bytes };
        memory.share_among(threads);
        memory
    }

    /// With another number of threads than before, they all begin afresh.
    pub fn share_among(&mut self, threads: usize) {
        if self.threads.len() != threads {
            let bytes = self.opinion_bytes / threads;
            let fresh = || ThreadMemory {
                opinions: Opinions::new(bytes),
                history: History::new(0),
                corrections: Corrections::new(),
            };
            self.threads.clear();
            self.threads.resize_with(threads, fresh);
        }
    }
}
