//! Where the caller's thread and the lines meet.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use crate::transport::{Link, Signal, Wake};

/// The most connections at once, counting those that are still shaking hands.
pub const MAX_CONNECTIONS: u32 = 64;
/// A peer that lets more messages than this wait is dropped.
const MAX_UNSENT: usize = 2048;

pub struct Exchange {
    signals: std::sync::mpsc::Sender<Signal>,
    wake: Wake,
    outboxes: Mutex<HashMap<Link, mpsc::Sender<Vec<u8>>>>,
    links_made: AtomicU64,
    places: Arc<Semaphore>,
}

impl Exchange {
    pub fn new(signals: std::sync::mpsc::Sender<Signal>, wake: Wake) -> Self {
        let places = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));
        Self { signals, wake, outboxes: Mutex::default(), links_made: AtomicU64::new(0), places }
    }

    pub fn signal(&self, signal: Signal) {
        if self.signals.send(signal).is_ok() {
            (self.wake)();
        }
    }

    /// Permission for one more connection. None if there are too many.
    pub fn take_place(&self) -> Option<OwnedSemaphorePermit> {
        self.places.clone().try_acquire_owned().ok()
    }

    /// Gives the messages that are to go out on it, until it is hung up.
    pub fn add_link(&self) -> (Link, mpsc::Receiver<Vec<u8>>) {
        let link = Link(self.links_made.fetch_add(1, Ordering::Relaxed));
        let (sender, outbox) = mpsc::channel(MAX_UNSENT);
        self.outboxes().insert(link, sender);
        (link, outbox)
    }

    pub fn send(&self, link: Link, message: Vec<u8>) {
        let is_refused =
            self.outboxes().get(&link).is_some_and(|outbox| outbox.try_send(message).is_err());
        if is_refused {
            self.hang_up(link);
        }
    }

    pub fn hang_up(&self, link: Link) {
        self.outboxes().remove(&link);
    }

    /// Ends when every line has sent what it had.
    pub async fn hang_up_all(&self) {
        self.outboxes().clear();
        let _ = self.places.acquire_many(MAX_CONNECTIONS).await;
    }

    fn outboxes(&self) -> MutexGuard<'_, HashMap<Link, mpsc::Sender<Vec<u8>>>> {
        self.outboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
