use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use save_file::{SaveError, disk};

use super::store::{Chore, Claim, Store};
use crate::job::Wake;

/// Writes on a thread, in order. Without a store, every chore is done at once.
#[derive(Default)]
pub struct Keeper {
    line: Option<KeeperLine>,
    sent: u64,
    done: u64,
    fails: bool,
}

struct KeeperLine {
    chores: Sender<Chore>,
    outcomes: Receiver<Result<(), SaveError>>,
    thread: JoinHandle<()>,
}

impl Keeper {
    pub fn start(store: Store, claim: Option<Claim>, wake: Wake) -> Self {
        let (chores, queue) = mpsc::channel();
        let (sender, outcomes) = mpsc::channel();
        let thread = thread::Builder::new().name("tables".into()).spawn(move || {
            disk::sweep(&store.0);
            for chore in queue {
                let _ = sender.send(store.carry_out(chore));
                wake();
            }
            drop(claim);
        });
        Self {
            line: thread.ok().map(|thread| KeeperLine { chores, outcomes, thread }),
            sent: 0,
            done: 0,
            fails: false,
        }
    }

    pub fn add(&mut self, chore: Chore) {
        if self.line.as_ref().is_some_and(|line| line.chores.send(chore).is_ok()) {
            self.sent += 1;
        }
    }

    /// Stands for all the chores so far.
    pub fn ticket(&self) -> u64 {
        self.sent
    }

    /// Well or not: a game is not held up for ever by a full disk.
    pub fn has_done(&self, ticket: u64) -> bool {
        self.done >= ticket
    }

    /// Gives a fault when it begins.
    pub fn poll(&mut self) -> Option<SaveError> {
        while let Ok(outcome) = self.line.as_ref()?.outcomes.try_recv() {
            self.done += 1;
            if let (false, Err(error)) =
                (std::mem::replace(&mut self.fails, outcome.is_err()), outcome)
            {
                return Some(error);
            }
        }
        None
    }

    /// Waits for the chores, and does no more.
    pub fn finish(&mut self) {
        if let Some(KeeperLine { chores, thread, .. }) = self.line.take() {
            drop(chores);
            let _ = thread.join();
        }
        self.done = self.sent;
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}
