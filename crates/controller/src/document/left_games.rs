//! The list of unsaved games that other windows have left.

use crate::job::{Job, Wake};
use crate::storage::{Folders, LeftGameEntry, Slot};

pub struct LeftGames {
    folders: Option<Folders>,
    wake: Wake,
    search: Option<Job<Vec<LeftGameEntry>>>,
    found: Vec<LeftGameEntry>,
}

impl LeftGames {
    pub fn new(folders: Option<Folders>, wake: Wake) -> Self {
        Self { folders, wake, search: None, found: Vec::new() }
    }

    pub fn search(&mut self) {
        let Some(folders) = self.folders.clone().filter(|_| self.search.is_none()) else { return };
        self.search = Some(Job::start(&self.wake, move |worker| {
            worker.send(Slot::left_games(&folders).map(LeftGameEntry::from).collect());
        }));
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn poll(&mut self) {
        if let Some(result) = self.search.as_ref().and_then(Job::next) {
            self.found = result.unwrap_or_default();
            self.search = None;
        }
    }

    pub fn found(&self) -> &[LeftGameEntry] {
        &self.found
    }
}
