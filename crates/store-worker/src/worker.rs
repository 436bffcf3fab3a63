//! The thread that has the store open, and writes the settings.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use settings::{Amendment, SettingsFile};
use store::{
    BookSummary, Entry, Friend, GameKey, Layer, Learning, Occasion, PersonId, Store, StoreError,
    StoreFolders,
};

use crate::books::BookEvent;
use crate::connection::StoreConnection;
use crate::entries::WindowEntries;
use crate::receipts::Receipts;
use crate::snapshot::{Listing, OwnGame, Snapshot};
use crate::task::{GameWrite, LoadFor, Report, ReviewTask, StoreEvent, StoreTask, Wake};

/// How often it looks for another window's changes.
const LOOK_AGAIN: Duration = Duration::from_millis(500);
/// How long it leaves a fault alone, unless there is a task.
const TRY_AGAIN: Duration = Duration::from_secs(5);
/// How often it sees whether a backup is due.
const BETWEEN_UPKEEPS: Duration = Duration::from_secs(60);

pub struct StoreWorker {
    store: StoreConnection,
    settings: Option<SettingsFile>,
    entries: WindowEntries,
    unwritten_learning: VecDeque<(Option<PersonId>, Learning)>,
    unwritten_friends: VecDeque<Friend>,
    listing: Option<Listing>,
    listed_games: Vec<OwnGame>,
    lists_friends: bool,
    /// As the window last heard of them.
    listed_books: Vec<BookSummary>,
    /// The store's at the latest report.
    data_version: Option<i64>,
    fault: Option<StoreError>,
    last_upkeep: Option<Instant>,
    tasks_taken: u64,
    events: Vec<StoreEvent>,
    book_events: Vec<BookEvent>,
    receipts: Receipts,
    reports: Sender<Report>,
    wake: Wake,
}

impl StoreWorker {
    pub fn new(
        folders: Option<StoreFolders>,
        settings: Option<SettingsFile>,
        entries: WindowEntries,
        receipts: Receipts,
        reports: Sender<Report>,
        wake: Wake,
    ) -> Self {
        Self {
            store: StoreConnection::new(folders),
            settings,
            entries,
            unwritten_learning: VecDeque::new(),
            unwritten_friends: VecDeque::new(),
            listing: None,
            listed_games: Vec::new(),
            lists_friends: false,
            listed_books: Vec::new(),
            data_version: None,
            fault: None,
            last_upkeep: None,
            tasks_taken: 0,
            events: Vec::new(),
            book_events: Vec::new(),
            receipts,
            reports,
            wake,
        }
    }

    /// Until the window hangs up.
    pub fn run(mut self, queue: &Receiver<StoreTask>) {
        self.start();
        loop {
            match queue.recv_timeout(if self.fault.is_some() { TRY_AGAIN } else { LOOK_AGAIN }) {
                Ok(first) => {
                    [first].into_iter().chain(queue.try_iter()).for_each(|task| self.take(task));
                    self.catch_up();
                }
                Err(RecvTimeoutError::Timeout) => self.idle(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // Nobody is left to tell of a failure. The user was asked before the window closed.
        if self.fault.is_none() {
            let _ = self.store.with(|store| {
                self.entries.close(store)?;
                if self.entries.is_unseen() { Ok(()) } else { store.back_up_if_due(Occasion::Exit) }
            });
        }
    }

    fn start(&mut self) {
        let opened = self.store.with(|store| store.has_old_progress());
        if let (Ok(true), Some(settings)) = (&opened, &mut self.settings) {
            settings.add(Amendment::DropOldProgress);
        }
        let [game, set_up] = [Layer::Game, Layer::SetUp].map(|layer| {
            opened.as_ref().ok().filter(|_| !self.entries.is_unseen())?;
            let shown = self.store.with(|store| {
                let Some(key) = self.entries.last_shown(store, layer)? else { return Ok(None) };
                if store.has_preview(key)? {
                    self.receipts.note_large_tree();
                }
                Ok(Some(Box::new(store.entry(key)?)))
            });
            self.unless_refused(shown)?
        });
        self.events.insert(0, StoreEvent::Started { game, set_up });
        self.report(opened.map(|_| ()));
    }

    fn take(&mut self, task: StoreTask) {
        self.tasks_taken += 1;
        match task {
            StoreTask::Game(write) => {
                // A position must be stored as a game before it goes from the editor.
                if matches!(write, GameWrite::CloseEditor) && self.fault.is_none() {
                    let _ = self.write_pending();
                }
                self.entries.record(write);
            }
            StoreTask::Learn(person, learning) => {
                self.unwritten_learning.push_back((person, learning))
            }
            StoreTask::Befriend(friend) => self.unwritten_friends.push_back(friend),
            StoreTask::Review(task) => self.take_review_task(task),
            StoreTask::Book(task) => {
                let event = self.on_request(|store| task.run(store));
                self.book_events.extend(event.flatten());
            }
            StoreTask::Amend(amendment) => {
                if let Some(settings) = &mut self.settings {
                    settings.add(amendment);
                }
            }
            StoreTask::Load(key, purpose) => {
                let entry = self.on_request(|store| load(store, key, purpose));
                self.events.extend(entry.map(|entry| StoreEvent::Loaded(entry.into(), purpose)));
            }
            StoreTask::SetDeleted(key, is_deleted) => {
                _ = self.on_request(|store| store.set_deleted(key, is_deleted))
            }
            StoreTask::EndRetry(key) => _ = self.on_request(|store| store.end_retry(key)),
            StoreTask::AddPerson { name, avatar } => {
                let id = self.on_request(|store| store.add_person(&name, &avatar));
                self.events.extend(id.map(StoreEvent::PersonAdded));
            }
            StoreTask::ChangePerson { id, name, avatar } => {
                _ = self.on_request(|store| store.change_person(id, &name, &avatar))
            }
            StoreTask::DeletePerson(id) => _ = self.on_request(|store| store.delete_person(id)),
            StoreTask::ForgetFriend(peer) => _ = self.on_request(|store| store.forget_friend(peer)),
            StoreTask::List(listing) => self.listing = listing,
            StoreTask::ListFriends(is_wanted) => self.lists_friends = is_wanted,
            StoreTask::Flush => {
                // The report that follows names any fault.
                let _ = self.write_pending();
                self.events.push(StoreEvent::Flushed(self.entries.unstored()));
            }
        }
    }

    fn take_review_task(&mut self, task: ReviewTask) {
        match task {
            ReviewTask::Find(key, reply) => {
                if let Ok(Some(text)) = self.store.with(|store| store.review(key)) {
                    let _ = reply.send(text);
                }
            }
            ReviewTask::Keep(key, text) => {
                if self.write_pending().is_ok()
                    && let Some(game) = self.entries.keys()[Layer::Game as usize]
                {
                    let _ = self.store.with(|store| store.keep_review(game, key, &text));
                }
            }
        }
    }

    /// Does what the user has asked for, after all that came before it. A store that cannot be
    /// written may still be read.
    fn on_request<T>(
        &mut self,
        work: impl FnMut(&mut Store) -> Result<T, StoreError>,
    ) -> Option<T> {
        let result = match self.write_pending() {
            Err(StoreError::Locked) => Err(StoreError::Locked),
            _ => self.store.with(work),
        };
        self.unless_refused(result)
    }

    fn unless_refused<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.events.push(StoreEvent::Refused(error))).ok()
    }

    fn write_pending(&mut self) -> Result<(), StoreError> {
        self.store.with(|store| {
            self.entries.write(store, &mut self.events)?;
            while let Some((person, learning)) = self.unwritten_learning.front() {
                store.learn(*person, learning.clone())?;
                self.unwritten_learning.pop_front();
            }
            while let Some(friend) = self.unwritten_friends.front() {
                store.befriend(friend.clone())?;
                self.unwritten_friends.pop_front();
            }
            Ok(())
        })
    }

    fn idle(&mut self) {
        if self.fault.is_none()
            && !self.entries.is_unseen()
            && self.last_upkeep.is_none_or(|last| last.elapsed() > BETWEEN_UPKEEPS)
        {
            let is_first = self.last_upkeep.replace(Instant::now()).is_none();
            // Damage is mended and told. Whatever else fails here is tried again next time.
            let _ = self.store.with(|store| {
                if is_first {
                    store.check()?;
                    store.purge()?;
                }
                store.back_up_if_due(Occasion::Idle)
            });
        }
        let has_news = self.fault.is_some()
            || !self.store.notices.is_empty()
            || self.store.with(|store| store.data_version()).ok() != self.data_version
            || self.settings.as_ref().is_some_and(SettingsFile::has_changed);
        if has_news {
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        let written = self.write_pending();
        self.report(written);
    }

    fn report(&mut self, written: Result<(), StoreError>) {
        let snapshot = match &written {
            Err(StoreError::Locked) => Err(StoreError::Locked),
            _ => self.read_snapshot(written.is_ok()),
        };
        let fault = written.err().or(snapshot.as_ref().err().cloned());
        // A lasting fault is told once, not at every move.
        if self.fault.is_none() {
            self.events.extend(fault.clone().map(StoreEvent::Fault));
        }
        self.fault = fault;
        self.receipts.note_done(self.tasks_taken, self.fault.is_some());
        self.events.extend(self.store.notices.drain(..).map(StoreEvent::Notice));
        self.events.extend(
            self.settings.as_mut().and_then(SettingsFile::write).map(StoreEvent::SettingsFault),
        );
        let report = Report {
            tasks: self.tasks_taken,
            events: std::mem::take(&mut self.events),
            books: std::mem::take(&mut self.book_events),
            keys: self.entries.keys(),
            snapshot: snapshot.ok(),
            settings: self.settings.as_mut().and_then(SettingsFile::read),
            fault: self.fault.clone(),
        };
        if self.reports.send(report).is_ok() {
            (self.wake)();
        }
    }

    fn read_snapshot(&mut self, is_all_written: bool) -> Result<Snapshot, StoreError> {
        let mut snapshot = self.store.with(|store| {
            self.data_version = Some(store.data_version()?);
            if is_all_written {
                match self.entries.newer_game(store) {
                    Err(error) if error.is_fault() => return Err(error),
                    newer => {
                        self.events.extend(newer.ok().flatten().map(StoreEvent::ChangedElsewhere))
                    }
                }
            }
            Snapshot::read(store, self.listing, &self.listed_games, self.lists_friends)
        })?;
        let books = self.store.with(|store| store.books())?;
        if books != self.listed_books {
            self.listed_books.clone_from(&books);
            self.book_events.push(BookEvent::Listed(books));
        }
        self.listed_games = snapshot.page.iter().flat_map(|page| page.games.clone()).collect();
        for (person, learning) in &self.unwritten_learning {
            snapshot.progress.entry(*person).or_default().learn(learning.clone());
        }
        Ok(snapshot)
    }
}

fn load(store: &Store, key: GameKey, purpose: LoadFor) -> Result<Entry, StoreError> {
    match purpose {
        LoadFor::Play | LoadFor::Review => store.entry(key),
        LoadFor::Copy => Ok(Entry::new(store.as_played(key)?.0, Default::default())),
    }
}
