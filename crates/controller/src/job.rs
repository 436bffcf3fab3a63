//! Work on a thread of its own. Dropping the job stops it, so no late answer can arrive.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use bondesjakk_engine::Stop;

/// Called from any thread when [`Controller::poll`](crate::Controller::poll) has something to tell.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Job<T> {
    results: Receiver<T>,
    hurry: Stop,
    dropped: Stop,
}

/// The thread's end of a [`Job`].
pub struct Worker<T> {
    /// Set when the best answer so far will do, or none is wanted.
    pub hurry: Stop,
    /// Set when no answer is wanted.
    pub dropped: Stop,
    results: Sender<T>,
    wake: Wake,
    started: Instant,
}

/// The thread has ended, and all its results are taken.
pub struct Finished;

impl<T: Send + 'static> Job<T> {
    pub fn start(wake: &Wake, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let job = Self { results, hurry: Stop::new(), dropped: Stop::new() };
        let worker = Worker {
            hurry: job.hurry.clone(),
            dropped: job.dropped.clone(),
            results: sender,
            wake: wake.clone(),
            started: Instant::now(),
        };
        // A thread that cannot start shows as a job that finished with no result.
        let _ = thread::Builder::new().name("job".into()).spawn(move || {
            work(&worker);
            let wake = worker.wake.clone();
            drop(worker);
            wake();
        });
        job
    }

    pub fn hurry(&self) {
        self.hurry.set();
    }

    /// The next result, if there is news.
    pub fn next(&self) -> Option<Result<T, Finished>> {
        match self.results.try_recv() {
            Ok(result) => Some(Ok(result)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Finished)),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.dropped.set();
        self.hurry.set();
    }
}

impl<T> Worker<T> {
    pub fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            (self.wake)();
        }
    }

    /// Waits for `time` from now, unless it is hurried.
    pub fn rest(&self, time: Duration) {
        self.linger(self.started.elapsed() + time);
    }

    /// Waits until the job has taken `time` in all, unless it is hurried.
    pub fn linger(&self, time: Duration) {
        while self.started.elapsed() < time && !self.hurry.is_set() {
            thread::sleep(Duration::from_millis(10));
        }
    }
}

/// Freeing the largest game takes longer than a frame.
pub fn drop_on_a_thread(garbage: impl Send + 'static) {
    let _ = thread::Builder::new().spawn(move || drop(garbage));
}
