//! Counts nodes, and says when to stop.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use crate::Stop;

const NODES_BETWEEN_LOOKS: u64 = 128;

#[derive(Clone)]
pub struct Clock<'a> {
    deadline: Option<Instant>,
    max_nodes: u64,
    stops: [&'a Stop; 2],
    /// The nodes of all threads.
    total: &'a AtomicU64,
    uncounted: u64,
    expired: bool,
}

impl<'a> Clock<'a> {
    pub fn new(
        deadline: Option<Instant>,
        max_nodes: u64,
        stops: [&'a Stop; 2],
        total: &'a AtomicU64,
    ) -> Self {
        Self { deadline, max_nodes, stops, total, uncounted: 0, expired: false }
    }

    #[inline(always)]
    pub fn count(&mut self, nodes: u64) {
        self.uncounted += nodes;
        if self.uncounted >= NODES_BETWEEN_LOOKS.min(self.max_nodes) {
            self.look();
        }
    }

    /// Gives the nodes so far.
    pub fn look(&mut self) -> u64 {
        let fresh = std::mem::take(&mut self.uncounted);
        let total = self.total.fetch_add(fresh, Relaxed) + fresh;
        self.expired |= total >= self.max_nodes
            || self.stops.iter().any(|stop| stop.is_set())
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        total
    }

    #[inline(always)]
    pub fn has_expired(&self) -> bool {
        self.expired
    }
}
