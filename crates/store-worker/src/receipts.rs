use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

/// The longest that anything waits for a write. It is enough for the largest game.
pub const PATIENCE: Duration = Duration::from_secs(3);

/// How far the store worker has come, for any thread that must not run ahead of it.
#[derive(Clone, Default)]
pub struct Receipts(Arc<Counts>);

#[derive(Default)]
struct Counts {
    sent: AtomicU64,
    done: AtomicU64,
    has_fault: AtomicBool,
    starts_with_large_tree: AtomicBool,
}

impl Receipts {
    /// Stands for all the tasks so far.
    pub fn ticket(&self) -> u64 {
        self.0.sent.load(SeqCst)
    }

    /// It is also true while the store fails, so that a full disk does not stop a game.
    pub fn is_done(&self, ticket: u64) -> bool {
        self.0.done.load(SeqCst) >= ticket || self.has_fault()
    }

    pub fn has_fault(&self) -> bool {
        self.0.has_fault.load(SeqCst)
    }

    /// Whether the first game is known to take long to read.
    pub fn starts_with_large_tree(&self) -> bool {
        self.0.starts_with_large_tree.load(SeqCst)
    }

    /// Blocks until the tasks so far are done, so it is not for the window's thread.
    pub fn wait(&self) {
        let (ticket, since) = (self.ticket(), Instant::now());
        while !self.is_done(ticket) && since.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub(crate) fn note_sent(&self) -> u64 {
        self.0.sent.fetch_add(1, SeqCst) + 1
    }

    pub(crate) fn note_large_tree(&self) {
        self.0.starts_with_large_tree.store(true, SeqCst);
    }

    pub(crate) fn note_done(&self, tasks: u64, has_fault: bool) {
        self.0.has_fault.store(has_fault, SeqCst);
        self.0.done.store(tasks, SeqCst);
    }
}
