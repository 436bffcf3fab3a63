//! The thread that writes autosaves and settings, so that frames need not wait for the disk. One
//! thread does both, so that a game is marked as counted before its rating is written.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use save_file::SaveError;

use super::folders::Folders;
use super::settings_file::SettingsFile;
use super::slot::{Kept, Slot};
use crate::event::Problem;
use crate::job::Wake;
use crate::settings::{Amendment, Settings};

/// How often it looks for another window's changes to the settings.
const LOOK_AGAIN: Duration = Duration::from_millis(500);

pub enum Task {
    /// The sender is dropped when this game, or a later one, has been written.
    Autosave(Box<Kept>, Sender<()>),
    Change(Amendment),
    MoveTo(Slot),
    /// Answers whether the latest autosave is on disk.
    Flush(Sender<bool>),
    Stop,
}

/// The document's end of the thread.
pub struct AutosaveLine {
    pub tasks: Sender<Task>,
    pub problems: Receiver<Problem>,
    /// Set by one who wants to be woken after the next autosave.
    pub is_awaited: Arc<AtomicBool>,
    pub thread: Option<JoinHandle<()>>,
}

/// The preferences' end of the thread.
pub struct SettingsLine {
    tasks: Sender<Task>,
    news: Receiver<SettingsNews>,
}

pub enum SettingsNews {
    /// What is stored, with this many of the window's own changes in it.
    Stored {
        settings: Box<Settings>,
        changes: u64,
    },
    Failed(SaveError),
}

impl SettingsLine {
    pub fn change(&self, amendment: Amendment) {
        // If the thread is gone, the autosave says so before anything is lost.
        let _ = self.tasks.send(Task::Change(amendment));
    }

    pub fn news(&self) -> Option<SettingsNews> {
        self.news.try_recv().ok()
    }
}

pub fn start_writer(
    folders: Folders,
    slot: Slot,
    settings: SettingsFile,
    wake: Wake,
) -> (AutosaveLine, SettingsLine) {
    let (tasks, queue) = mpsc::channel();
    let (problem_sender, problems) = mpsc::channel();
    let (news_sender, news) = mpsc::channel();
    let is_awaited = Arc::new(AtomicBool::new(false));
    let writer = Writer {
        slot,
        settings,
        changes: 0,
        problems: problem_sender,
        news: news_sender,
        wake,
        is_awaited: is_awaited.clone(),
        autosave_fails: false,
        settings_fail: false,
    };
    let thread = thread::Builder::new().name("autosave".into()).spawn(move || {
        Slot::tidy(&folders);
        writer.run(&queue);
    });
    let settings_line = SettingsLine { tasks: tasks.clone(), news };
    (AutosaveLine { tasks, problems, is_awaited, thread: thread.ok() }, settings_line)
}

struct Writer {
    slot: Slot,
    settings: SettingsFile,
    changes: u64,
    problems: Sender<Problem>,
    news: Sender<SettingsNews>,
    wake: Wake,
    is_awaited: Arc<AtomicBool>,
    /// A lasting fault is reported once, not at every move.
    autosave_fails: bool,
    settings_fail: bool,
}

impl Writer {
    fn run(mut self, queue: &Receiver<Task>) {
        let mut next = None;
        loop {
            match next.take().map_or_else(|| queue.recv_timeout(LOOK_AGAIN), Ok) {
                Ok(Task::Autosave(kept, under_way)) => {
                    next = self.autosave_latest(kept, under_way, queue)
                }
                Ok(Task::Change(amendment)) => {
                    self.changes += 1;
                    self.settings.add(amendment);
                    self.write_settings();
                    self.send_settings();
                }
                Ok(Task::MoveTo(slot)) => std::mem::replace(&mut self.slot, slot).remove(),
                Ok(Task::Flush(reply)) => {
                    self.write_settings();
                    self.look_at_settings();
                    let _ = reply.send(!self.autosave_fails);
                }
                Err(RecvTimeoutError::Timeout) => self.look_at_settings(),
                Ok(Task::Stop) | Err(RecvTimeoutError::Disconnected) => {
                    return self.write_settings();
                }
            }
        }
    }

    /// Skips the autosaves that a later one has outdated, and gives the task after them.
    fn autosave_latest(
        &mut self,
        mut kept: Box<Kept>,
        under_way: Sender<()>,
        queue: &Receiver<Task>,
    ) -> Option<Task> {
        let mut under_way = vec![under_way];
        let next = loop {
            match queue.try_recv() {
                Ok(Task::Autosave(later, sender)) => {
                    kept = later;
                    under_way.push(sender);
                }
                other => break other.ok(),
            }
        };
        let written = self.slot.write(&kept);
        let failed_before = std::mem::replace(&mut self.autosave_fails, written.is_err());
        if let (Err(error), false) = (written, failed_before) {
            let _ = self.problems.send(Problem::Autosave(error));
            (self.wake)();
        }
        drop(under_way);
        if self.is_awaited.swap(false, Ordering::SeqCst) {
            (self.wake)();
        }
        next
    }

    fn write_settings(&mut self) {
        let written = self.settings.write();
        let failed_before = std::mem::replace(&mut self.settings_fail, written.is_err());
        if let (Err(error), false) = (written, failed_before) {
            let _ = self.news.send(SettingsNews::Failed(error));
            (self.wake)();
        }
    }

    fn look_at_settings(&mut self) {
        if self.settings.has_changed() && self.send_settings() {
            (self.wake)();
        }
    }

    /// Says whether they could be read.
    fn send_settings(&mut self) -> bool {
        let Some(settings) = self.settings.read() else { return false };
        self.news
            .send(SettingsNews::Stored { settings: settings.into(), changes: self.changes })
            .is_ok()
    }
}
