//! The shared games that the app is online for while it shows another.

use std::collections::HashMap;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use store::{AgreedTable, TableId};

use super::background_game::BackgroundGame;
use super::parts::Parts;
use crate::job::Wake;
use crate::options::Options;
use crate::today::today;
use crate::ui::Ui;

/// Each has a thread or two. The latest are taken.
const MOST_GAMES: usize = 20;
/// After a table could not be opened, as while another window has it.
const TRY_AGAIN: Duration = Duration::from_secs(30);

pub struct BackgroundGames {
    games: Vec<BackgroundGame>,
    stopped_at: HashMap<TableId, Instant>,
    /// The threads that store and close the games that have stopped.
    closing: Vec<JoinHandle<()>>,
    options: Options,
    wake: Wake,
}

impl BackgroundGames {
    pub fn new(window: &Options, wake: Wake) -> Self {
        let Options { folders, reach, seed, .. } = window.clone();
        let options = Options { folders, reach, seed, ..Options::default() };
        Self { games: Vec::new(), stopped_at: HashMap::new(), closing: Vec::new(), options, wake }
    }

    /// Whether one is to be tried again, which needs a poll though nothing wakes the window.
    pub fn has_retry_due(&self) -> bool {
        !self.stopped_at.is_empty()
    }

    pub fn poll(&mut self, window: &Parts, ui: &mut dyn Ui) {
        self.games.iter_mut().for_each(|game| game.poll(window, ui));
    }

    /// Starts and stops games, to suit the store, the settings and the table that the window is at.
    pub fn follow(&mut self, window: &Parts) {
        let wanted: Vec<_> =
            due_tables(window).filter(|agreed| !window.online.is_at(&agreed.record)).collect();
        let is_wanted = |table: TableId| wanted.iter().any(|agreed| agreed.record.id == table);
        let is_done = |game: &mut BackgroundGame| !is_wanted(game.table) || game.has_stopped();
        for game in Vec::from_iter(self.games.extract_if(.., is_done)) {
            self.stopped_at.insert(game.table, Instant::now());
            self.closing.retain(|thread| !thread.is_finished());
            self.closing.extend(
                thread::Builder::new().name("leaving".into()).spawn(move || drop(game)).ok(),
            );
        }
        self.stopped_at.retain(|&table, at| is_wanted(table) && at.elapsed() < TRY_AGAIN);
        // The list is out of date until the store has what the window has done.
        if window.store.is_at_work() || window.store.fault().is_some() {
            return;
        }
        for agreed in wanted {
            let table = agreed.record.id;
            if !self.stopped_at.contains_key(&table)
                && self.games.iter().all(|game| game.table != table)
            {
                self.games.extend(BackgroundGame::start(agreed, window, &self.options, &self.wake));
            }
        }
    }
}

/// The games that the player has agreed to go online for, and that somebody has moved in lately.
pub fn agreed_and_recent(window: &Parts) -> impl Iterator<Item = &AgreedTable> {
    let agreed = window.lists.agreed_tables.iter();
    agreed.filter(|agreed| agreed.record.is_due_online(today())).take(MOST_GAMES)
}

pub fn due_tables(window: &Parts) -> impl Iterator<Item = &AgreedTable> {
    agreed_and_recent(window).filter(|_| window.preferences.settings().delivers_moves())
}

impl Drop for BackgroundGames {
    /// They close side by side, since each may wait a moment for its last words to arrive.
    fn drop(&mut self) {
        thread::scope(|scope| {
            for game in self.games.drain(..) {
                let _ = thread::Builder::new().spawn_scoped(scope, move || drop(game));
            }
        });
        self.closing.drain(..).for_each(|thread| _ = thread.join());
    }
}
