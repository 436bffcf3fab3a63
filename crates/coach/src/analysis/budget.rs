//! The limits of a task that makes many small searches, in rounds that grow deeper.

use std::time::{Duration, Instant};

use bondesjakk_engine::{Limits, Stop};

/// The nodes for each position in the first round.
const FIRST_ROUND_NODES: u64 = 400;
const GROWTH: u64 = 4;
/// The last round takes an hour for each position.
const ROUNDS: u32 = 12;
const BETWEEN_REPORTS: Duration = Duration::from_millis(150);

/// The nodes for each position, round by round.
pub fn rounds() -> impl Iterator<Item = u64> {
    (0..ROUNDS).map(|round| FIRST_ROUND_NODES * GROWTH.pow(round))
}

pub struct Budget {
    /// The caller's flag alone, for the work without which there would be no answer.
    caller: Stop,
    timed: Stop,
    limits: Limits,
    pub nodes: u64,
    last_report: Instant,
}

impl Budget {
    pub fn new(limits: Limits, stop: &Stop) -> Self {
        let now = Instant::now();
        let deadline = limits.time.and_then(|time| now.checked_add(time));
        let timed = deadline.map_or(stop.clone(), |deadline| stop.or_at(deadline));
        Self { caller: stop.clone(), timed, limits, nodes: 0, last_report: now }
    }

    /// The flag for a search of so many nodes; none if there is no room for it. Work that
    /// `is_needed` goes on past the limits.
    pub fn spend(&mut self, nodes: u64, is_needed: bool) -> Option<Stop> {
        let total = self.nodes.saturating_add(nodes);
        let stop = if is_needed { &self.caller } else { &self.timed };
        let fits = is_needed || self.limits.nodes.is_none_or(|most| total <= most);
        (fits && !stop.is_set()).then(|| {
            self.nodes = total;
            stop.clone()
        })
    }

    pub fn is_deep_enough(&self, depth: u32) -> bool {
        self.limits.depth.is_some_and(|most| depth >= most)
    }

    /// Whether it is time for a report in the middle of a round.
    pub fn is_report_due(&mut self) -> bool {
        let is_due = self.last_report.elapsed() >= BETWEEN_REPORTS;
        if is_due {
            self.last_report = Instant::now();
        }
        is_due
    }
}
