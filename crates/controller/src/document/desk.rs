//! Where errands to the disk are run: on a thread, one at a time.

use super::flow::Done;
use crate::job::{Job, Wake};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The open game is about to go, so play waits.
    Leave,
    Stay,
}

/// The state of the game when an errand set out.
#[derive(Clone, Copy)]
pub struct Slip {
    pub purpose: Purpose,
    pub edits: u64,
}

pub struct Desk {
    wake: Wake,
    errand: Option<(Slip, Job<Done>)>,
}

impl Desk {
    pub fn new(wake: Wake) -> Self {
        Self { wake, errand: None }
    }

    pub fn purpose(&self) -> Option<Purpose> {
        self.errand.as_ref().map(|(slip, _)| slip.purpose)
    }

    pub fn run(&mut self, slip: Slip, errand: impl FnOnce() -> Done + Send + 'static) {
        self.errand = Some((slip, Job::start(&self.wake, |worker| worker.send(errand()))));
    }

    pub fn take_done(&mut self) -> Option<(Slip, Done)> {
        let result = self.errand.as_ref()?.1.next()?;
        let (slip, _) = self.errand.take()?;
        Some((slip, result.ok()?))
    }

    /// Freeing the largest game takes longer than a frame.
    pub fn discard(&self, garbage: impl Send + 'static) {
        let _ = std::thread::Builder::new().spawn(move || drop(garbage));
    }
}
