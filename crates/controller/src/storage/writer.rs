//! The thread that writes autosaves and settings, so that a slow disk never stalls a frame.

use std::iter::once;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Folders, Origin, Slot};
use crate::{Problem, Setting, Table, Wake};

enum Job {
    Autosave(Box<Table>, Origin),
    Change(Setting),
    MoveTo(Slot),
    /// Answers whether the latest autosave is on disk.
    Flush(Sender<bool>),
}

pub struct Writer {
    jobs: Option<Sender<Job>>,
    problems: Receiver<Problem>,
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
        Self { jobs: Some(jobs), problems, thread }
    }

    pub fn autosave(&self, table: &Table, origin: &Origin) {
        self.send(Job::Autosave(Box::new(table.clone()), origin.clone()));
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
            Job::Autosave(table, origin) => (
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
