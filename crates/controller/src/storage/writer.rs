//! The thread that writes autosaves and settings, so that frames need not wait for the disk.

use std::cell::Cell;
use std::iter::once;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{Folders, Origin, Slot};
use crate::{Problem, Setting, Table, Wake};

/// The longest that a move waits for the one before it. The unit test must not depend on the disk's speed.
const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 60_000 } else { 250 });

enum Job {
    /// The sender is dropped when the job is done.
    Autosave(Box<Table>, Origin, Sender<()>),
    Change(Setting),
    MoveTo(Slot),
    /// Answers whether the latest autosave is on disk.
    Flush(Sender<bool>),
}

pub struct Writer {
    jobs: Option<Sender<Job>>,
    problems: Receiver<Problem>,
    latest_autosave: Cell<Option<Receiver<()>>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(folders: Folders, slot: Slot, wake: Wake) -> Self {
        let (jobs, queue) = mpsc::channel();
        let (report, problems) = mpsc::channel();
        let worker =
            Worker { folders, slot, report, wake, autosave_failed: false, settings_failed: false };
        let thread =
            thread::Builder::new().name("autosave".into()).spawn(move || worker.run(&queue)).ok();
        Self { jobs: Some(jobs), problems, latest_autosave: Cell::default(), thread }
    }

    pub fn autosave(&self, table: &Table, origin: &Origin) {
        let (under_way, done) = mpsc::channel();
        self.latest_autosave.set(Some(done));
        self.send(Job::Autosave(Box::new(table.clone()), origin.clone(), under_way));
    }

    /// Waits a moment for an autosave that is still under way, so that a crash costs one move at
    /// most even when moves come faster than the disk takes them.
    pub fn catch_up(&self) {
        if let Some(done) = self.latest_autosave.take() {
            let _ = done.recv_timeout(PATIENCE);
        }
    }

    pub fn change(&self, setting: Setting) {
        self.send(Job::Change(setting));
    }

    /// Autosaves in `slot` from now on, and gives up the old one.
    pub fn move_to(&self, slot: Slot) {
        self.send(Job::MoveTo(slot));
    }

    /// Waits for the writes so far, and says whether the game is safe.
    pub fn flush(&self) -> bool {
        let (reply, answer) = mpsc::channel();
        self.send(Job::Flush(reply));
        answer.recv().unwrap_or(false)
    }

    pub fn problem(&self) -> Option<Problem> {
        self.problems.try_recv().ok()
    }

    fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            // If the thread is gone, `flush` says so before anything is lost.
            let _ = jobs.send(job);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct Worker {
    folders: Folders,
    slot: Slot,
    report: Sender<Problem>,
    wake: Wake,
    autosave_failed: bool,
    settings_failed: bool,
}

impl Worker {
    fn run(mut self, queue: &Receiver<Job>) {
        Slot::tidy(&self.folders);
        while let Ok(first) = queue.recv() {
            let mut batch = once(first).chain(queue.try_iter()).peekable();
            while let Some(job) = batch.next() {
                let outdated =
                    matches!((&job, batch.peek()), (Job::Autosave(..), Some(Job::Autosave(..))));
                if !outdated {
                    self.perform(job);
                }
            }
        }
    }

    fn perform(&mut self, job: Job) {
        let (problem, failed_before) = match job {
            Job::Autosave(table, origin, _under_way) => (
                self.slot.write(&table, &origin).err().map(Problem::Autosave),
                &mut self.autosave_failed,
            ),
            Job::Change(setting) => (
                self.folders.change(setting).err().map(Problem::Settings),
                &mut self.settings_failed,
            ),
            Job::MoveTo(slot) => return std::mem::replace(&mut self.slot, slot).remove(),
            Job::Flush(reply) => return reply.send(!self.autosave_failed).unwrap_or(()),
        };
        // A lasting fault is reported once, not at every move.
        if !std::mem::replace(failed_before, problem.is_some())
            && let Some(problem) = problem
        {
            let _ = self.report.send(problem);
            (self.wake)();
        }
    }
}

#[test]
fn the_autosave_is_never_more_than_a_move_behind() {
    use crate::{Command, Controller, Recorder, save};
    let (home, ui) = (tempfile::tempdir().unwrap(), &mut Recorder::default());
    let folders = Folders::new(home.path(), home.path());
    let mut controller = Controller::start(Some(folders), None, std::sync::Arc::new(|| {}), ui);
    let mut place = |x| controller.handle(Command::Place(bondesjakk_core::Cell::new(x, 0)), ui);
    place(0);
    for before in 1..15 {
        place(before);
        let slot = home.path().join("autosave").read_dir().unwrap().next().unwrap().unwrap();
        let saved = save::load(&slot.path().join("game.bondesjakk")).unwrap();
        assert!(saved.game().ply() >= before as usize);
    }
}
