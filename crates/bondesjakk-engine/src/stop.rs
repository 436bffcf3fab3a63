use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Lets another thread end a search early. Clones share the flag.
#[derive(Debug, Clone, Default)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    deadline: Option<Instant>,
    /// Counts as set when this one is.
    other: Option<Arc<AtomicBool>>,
}

impl Stop {
    /// A flag that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for the best answer so far.
    pub fn set(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// The same flag, which also counts as set from `deadline` on.
    pub fn or_at(&self, deadline: Instant) -> Self {
        let deadline = Some(self.deadline.map_or(deadline, |own| own.min(deadline)));
        Self { deadline, ..self.clone() }
    }

    /// The same flag, which also counts as set when `other`'s is.
    pub(crate) fn or(&self, other: &Self) -> Self {
        Self { other: Some(other.flag.clone()), ..self.clone() }
    }

    /// Whether [`set`](Self::set) has been called, or the deadline has come.
    pub fn is_set(&self) -> bool {
        self.flag.load(Ordering::Relaxed)
            || self.other.as_ref().is_some_and(|other| other.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
