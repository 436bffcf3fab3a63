//! Where errands to the disk are run: at once, or on a thread. There is one at a time.

use super::flow::Done;
use crate::job::{Job, Wake};

/// Whether a call waits for the disk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    /// All is done when the call returns.
    Blocks,
    /// What is left is done on a thread, and ends in a later poll.
    Never,
}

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

enum Errand {
    Running(Job<Done>),
    Done(Done),
}

pub struct Desk {
    wake: Wake,
    waiting: Waiting,
    errand: Option<(Slip, Errand)>,
}

impl Desk {
    pub fn new(wake: Wake) -> Self {
        Self { wake, waiting: Waiting::Blocks, errand: None }
    }

    pub fn waiting(&self) -> Waiting {
        self.waiting
    }

    pub fn never_wait(&mut self) {
        self.waiting = Waiting::Never;
    }

    pub fn purpose(&self) -> Option<Purpose> {
        self.errand.as_ref().map(|(slip, _)| slip.purpose)
    }

    pub fn run(&mut self, slip: Slip, errand: impl FnOnce() -> Done + Send + 'static) {
        let errand = match self.waiting {
            Waiting::Blocks => Errand::Done(errand()),
            Waiting::Never => {
                Errand::Running(Job::start(&self.wake, |worker| worker.send(errand())))
            }
        };
        self.errand = Some((slip, errand));
    }

    pub fn take_done(&mut self) -> Option<(Slip, Done)> {
        match self.errand.take()? {
            (slip, Errand::Done(done)) => Some((slip, done)),
            (slip, Errand::Running(job)) => match job.next() {
                Some(result) => Some((slip, result.ok()?)),
                None => {
                    self.errand = Some((slip, Errand::Running(job)));
                    None
                }
            },
        }
    }

    /// Freeing the largest game takes longer than a frame.
    pub fn discard(&self, garbage: impl Send + 'static) {
        if self.waiting == Waiting::Never {
            let _ = std::thread::Builder::new().spawn(move || drop(garbage));
        }
    }
}
