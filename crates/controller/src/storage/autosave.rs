//! The autosave as the document sees it.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use super::slot::{Kept, Slot};
use super::writer::{AutosaveLine, Task};
use crate::event::Problem;

/// The longest that a move is put off. It is enough for the largest game.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Autosave {
    line: AutosaveLine,
    /// Hangs up when the latest move is on disk.
    latest_move: Option<(Receiver<()>, Instant)>,
}

impl Autosave {
    pub fn new(line: AutosaveLine) -> Self {
        Self { line, latest_move: None }
    }

    pub fn store(&mut self, kept: Kept) {
        self.send_game(kept);
    }

    /// A crash may cost this move, so the next has to [wait](Self::is_behind) for it.
    pub fn store_move(&mut self, kept: Kept) {
        self.latest_move = Some((self.send_game(kept), Instant::now()));
    }

    /// Whether the latest move is still on its way to the disk. If so, the thread wakes the view
    /// when it is there.
    pub fn is_behind(&self) -> bool {
        let Some((written, since)) = &self.latest_move else { return false };
        let is_under_way = || written.try_recv() == Err(TryRecvError::Empty);
        if !is_under_way() || since.elapsed() > PATIENCE {
            return false;
        }
        self.line.is_awaited.store(true, Ordering::SeqCst);
        is_under_way()
    }

    /// Autosaves in `slot` from now on, and gives up the old one.
    pub fn move_to(&self, slot: Slot) {
        self.send(Task::MoveTo(slot));
    }

    /// The call that it gives waits for the writes so far, and says whether the game is safe.
    pub fn flush(&self) -> impl FnOnce() -> bool + Send + use<> {
        let (reply, answer) = mpsc::channel();
        self.send(Task::Flush(reply));
        move || answer.recv().unwrap_or(false)
    }

    pub fn problem(&self) -> Option<Problem> {
        self.line.problems.try_recv().ok()
    }

    fn send_game(&self, kept: Kept) -> Receiver<()> {
        let (under_way, written) = mpsc::channel();
        self.send(Task::Autosave(kept.into(), under_way));
        written
    }

    fn send(&self, task: Task) {
        // If the thread is gone, `flush` says so before anything is lost.
        let _ = self.line.tasks.send(task);
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.send(Task::Stop);
        if let Some(thread) = self.line.thread.take() {
            let _ = thread.join();
        }
    }
}
