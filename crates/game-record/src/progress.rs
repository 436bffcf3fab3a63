//! Watching a long walk through a tree from another thread, and calling it off.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

/// A walk reports only this often, so that it costs nothing.
const STEPS_BETWEEN_REPORTS: usize = 1 << 14;

/// Its copies are about the same walk.
#[derive(Debug, Clone, Default)]
pub struct WalkProgress(Arc<State>);

#[derive(Debug, Default)]
struct State {
    /// The bits of an `f32`.
    part: AtomicU32,
    is_cancelled: AtomicBool,
}

/// The walk was called off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl WalkProgress {
    /// How much is done, from 0 to 1.
    pub fn part(&self) -> f32 {
        f32::from_bits(self.0.part.load(Relaxed))
    }

    /// Makes the walk end at its next report.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    /// To be called at every step of the walk.
    pub fn step(&self, done: usize, of: usize) -> Result<(), Cancelled> {
        if !done.is_multiple_of(STEPS_BETWEEN_REPORTS) {
            return Ok(());
        }
        self.0.part.store((done as f32 / of.max(1) as f32).to_bits(), Relaxed);
        if self.0.is_cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}
