//! The window's end of the store worker.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use settings::{Folders, SettingsFile};
use store::{GameKey, Layer, Learning, StoreError, StoreFolders};
use table::Change;

use crate::entries::WindowEntries;
use crate::receipts::{PATIENCE, Receipts};
use crate::task::{GameWrite, Report, StoreEvent, StoreTask, Unstored, Wake};
use crate::worker::StoreWorker;

pub struct StoreLink {
    /// None once the worker has been told to end.
    tasks: Option<Sender<StoreTask>>,
    reports: Receiver<Report>,
    thread: Option<JoinHandle<()>>,
    receipts: Receipts,
    is_lasting: bool,
    /// The tasks that the latest report covers. None before the first.
    reported: Option<u64>,
    latest: LatestTasks,
    keys: [Option<GameKey>; 2],
    fault: Option<StoreError>,
}

/// The ticket of the latest task of each sort.
#[derive(Default)]
struct LatestTasks {
    /// One whose outcome the window shows.
    request: u64,
    /// One that leads to another game or to the end.
    departure: u64,
    /// One that reads a game. The worker begins with one.
    load: u64,
    game_write: u64,
    opening: u64,
    played_move: Option<(u64, Instant)>,
}

impl StoreLink {
    /// Without folders the store is in memory.
    pub fn start(folders: Option<&Folders>, settings: Option<SettingsFile>, wake: Wake) -> Self {
        Self::start_with(folders.map(Folders::for_store), settings, WindowEntries::default(), wake)
    }

    /// For a game that no window shows. It leaves the settings and the backups to the window's own worker.
    pub fn start_unseen(folders: StoreFolders, wake: Wake) -> Self {
        Self::start_with(Some(folders), None, WindowEntries::unseen(), wake)
    }

    fn start_with(
        folders: Option<StoreFolders>,
        settings: Option<SettingsFile>,
        entries: WindowEntries,
        wake: Wake,
    ) -> Self {
        let is_lasting = folders.is_some();
        let ((tasks, queue), (sender, reports)) = (mpsc::channel(), mpsc::channel());
        let receipts = Receipts::default();
        let worker = StoreWorker::new(folders, settings, entries, receipts.clone(), sender, wake);
        Self {
            tasks: Some(tasks),
            reports,
            thread: thread::Builder::new()
                .name("store".into())
                .spawn(move || worker.run(&queue))
                .ok(),
            receipts,
            is_lasting,
            reported: None,
            latest: LatestTasks::default(),
            keys: [None; 2],
            fault: None,
        }
    }

    /// Whether games outlast the program.
    pub fn is_lasting(&self) -> bool {
        self.is_lasting
    }

    pub fn fault(&self) -> Option<&StoreError> {
        self.fault.as_ref()
    }

    pub fn receipts(&self) -> &Receipts {
        &self.receipts
    }

    /// The key of what the window shows in a layer.
    pub fn key(&self, layer: Layer) -> Option<GameKey> {
        self.keys[layer as usize]
    }

    /// Whether something that the window will show is still on its way.
    pub fn has_open_request(&self) -> bool {
        !self.has_reported(self.latest.request)
    }

    /// Whether the first game, another that will take the open one's place, or the end of the program is on its way.
    pub fn is_departing(&self) -> bool {
        !self.has_reported(self.latest.departure)
    }

    /// Whether a game is being read for the window.
    pub fn is_loading(&self) -> bool {
        !self.has_reported(self.latest.load)
    }

    pub fn is_at_work(&self) -> bool {
        !self.has_reported(self.receipts.ticket())
    }

    /// Whether the latest move is still on its way to the disk.
    pub fn is_move_unstored(&self) -> bool {
        self.latest.played_move.is_some_and(|(ticket, since)| {
            !self.receipts.is_done(ticket) && since.elapsed() < PATIENCE
        })
    }

    pub fn send(&mut self, task: StoreTask) {
        let ticket = self.receipts.note_sent();
        if matches!(task, StoreTask::Load(..)) {
            self.latest.load = ticket;
        }
        match &task {
            StoreTask::Game(write) => self.note_write(write, ticket),
            StoreTask::Load(..) | StoreTask::Flush => {
                (self.latest.request, self.latest.departure) = (ticket, ticket)
            }
            // It comes with a move, which must not make the window busy.
            StoreTask::Learn(_, Learning::PlayedOn(_)) => {}
            StoreTask::Review(_) => {}
            _ => self.latest.request = ticket,
        }
        // If the worker is gone, `poll` says so.
        if let Some(tasks) = &self.tasks {
            let _ = tasks.send(task);
        }
    }

    /// The next report, without the parts that later tasks have outdated. Newer ones are on their way.
    pub fn poll(&mut self) -> Option<Report> {
        let mut report = match self.reports.try_recv() {
            Ok(report) => report,
            Err(TryRecvError::Disconnected) if self.is_at_work() => self.report_for_dead_worker(),
            Err(_) => return None,
        };
        self.reported = Some(report.tasks);
        self.fault.clone_from(&report.fault);
        if report.tasks < self.latest.request {
            (report.snapshot, report.settings) = (None, None);
        }
        if report.tasks >= self.latest.opening {
            self.keys = report.keys;
        }
        if report.tasks < self.latest.game_write {
            report.events.retain(|event| !matches!(event, StoreEvent::ChangedElsewhere(_)));
        }
        Some(report)
    }

    fn note_write(&mut self, write: &GameWrite, ticket: u64) {
        self.latest.game_write = ticket;
        match write {
            GameWrite::Open(layer, entry) => {
                (self.keys[*layer as usize], self.latest.opening) = (Some(entry.key), ticket)
            }
            GameWrite::CloseEditor => {
                (self.keys[Layer::SetUp as usize], self.latest.opening) = (None, ticket)
            }
            GameWrite::Update(update)
                if update.changes.iter().any(|change| matches!(change, Change::Played(_))) =>
            {
                self.latest.played_move = Some((ticket, Instant::now()));
            }
            GameWrite::Update(_) | GameWrite::Arrange(..) => {}
        }
    }

    fn has_reported(&self, ticket: u64) -> bool {
        self.reported >= Some(ticket)
    }

    /// After a panic on that thread, the window must still be able to play, save and quit.
    fn report_for_dead_worker(&mut self) -> Report {
        let (tasks, fault) =
            (self.receipts.ticket(), StoreError::Other("the store's thread has ended".into()));
        let mut events = Vec::from_iter(self.is_lasting.then(|| StoreEvent::Fault(fault.clone())));
        events.push(StoreEvent::Flushed(Unstored { has_open_game: true, others: Vec::new() }));
        self.is_lasting = false;
        self.receipts.note_done(tasks, true);
        Report {
            tasks,
            events,
            books: Vec::new(),
            keys: self.keys,
            snapshot: None,
            settings: None,
            fault: Some(fault),
        }
    }
}

impl Drop for StoreLink {
    /// The worker writes what is left before it ends.
    fn drop(&mut self) {
        self.tasks = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
