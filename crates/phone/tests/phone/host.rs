//! The computer: a controller and its server, polled on a thread as a window would.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use coach::farm::Animal;
use controller::online::{Sitter, State};
use controller::*;
use network::Reach;
use phone::{Listening, Phones};
use store::{Avatar, Face};
use table::Table;
use tempfile::TempDir;

const HANG: Duration = Duration::from_secs(120);

pub struct Host {
    window: Arc<Mutex<Window>>,
    is_stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
    home: TempDir,
}

/// The server comes first, so that no word gets out when a killed one is dropped.
pub struct Window {
    phones: Phones,
    pub controller: Controller,
}

struct Deaf;

impl Ui for Deaf {
    fn tell(&mut self, _: Event, _: &Table) {}

    fn ask(&mut self, _: Question) {}
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < HANG, "it never happened: {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

fn new_home() -> TempDir {
    tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap()
}

impl Host {
    pub fn open() -> Self {
        Self::open_in(new_home())
    }

    pub fn with_table(table: Table, sitters: &[Sitter]) -> Self {
        let host = Self::open();
        host.send(OnlineCommand::Host { table: table.into(), sitters: sitters.into() });
        host
    }

    fn open_in(home: TempDir) -> Self {
        let (waker, wakes) = mpsc::channel();
        let wake: Wake = Arc::new(move || _ = waker.send(()));
        let options = Options {
            folders: Some(Folders::new(home.path(), home.path())),
            reach: Some(Reach::Only("127.0.0.1:0".parse().unwrap())),
            ends_stuck_turns: true,
            waits_for_rolls: true,
            ..Options::default()
        };
        let window = Window {
            phones: Phones::new(wake.clone()),
            controller: Controller::start(options, wake),
        };
        let (window, is_stopped) = (Arc::new(Mutex::new(window)), Arc::new(AtomicBool::new(false)));
        let (polled, stop) = (window.clone(), is_stopped.clone());
        let thread = thread::spawn(move || {
            while !stop.load(Ordering::SeqCst) {
                let _ = wakes.recv_timeout(Duration::from_millis(50));
                let Ok(mut window) = polled.lock() else { return };
                let Window { phones, controller } = &mut *window;
                controller.poll(&mut Deaf);
                phones.follow(controller);
            }
        });
        Self { window, is_stopped, thread: Some(thread), home }
    }

    pub fn window(&self) -> MutexGuard<'_, Window> {
        self.window.lock().unwrap()
    }

    pub fn send(&self, command: impl Into<Command>) {
        self.window().controller.handle(command, &mut Deaf);
        self.until("the disk", |controller| !controller.is_busy());
    }

    #[track_caller]
    pub fn until(&self, what: &str, is_done: impl Fn(&Controller) -> bool) {
        wait_for(what, || is_done(&self.window().controller).then_some(()));
    }

    #[track_caller]
    pub fn until_state(&self, state: State) {
        self.until(&format!("{state:?}"), |controller| {
            controller.online().status().is_some_and(|status| status.state == state)
        });
    }

    /// Åse, and then Bestefar, who is at the window.
    pub fn add_profiles(&self) {
        for (name, colour, face) in
            [("Åse", 6, Face::Animal(Animal::Lamb)), ("Bestefar", 3, Face::Initial)]
        {
            self.send(LibraryCommand::AddPerson {
                name: name.into(),
                avatar: Avatar { colour, face },
            });
        }
    }

    pub fn table(&self) -> Table {
        self.window().controller.game_table().clone()
    }

    pub fn line(&self) -> String {
        self.table().game().history_words().join(" ")
    }

    #[track_caller]
    pub fn until_line(&self, line: &str) {
        wait_for(line, || (self.line() == line).then_some(()));
    }

    pub fn is_serving(&self) -> bool {
        self.window().phones.status().is_some()
    }

    /// One for each seat that is a phone's.
    pub fn links(&self) -> Vec<String> {
        wait_for("the server", || {
            let Window { phones, controller } = &mut *self.window();
            phones.follow(controller);
            let status = phones.status()?;
            let Listening::At(addresses) = status.listening else { return None };
            Some(status.seats.iter().map(|seat| phone::link(addresses[0], seat.code)).collect())
        })
    }

    /// A new window gets the store as it is at this moment, and nothing else. It then carries on.
    pub fn kill(mut self) -> Self {
        self.stop();
        let home = new_home();
        copy_store(self.home.path(), home.path());
        drop(self);
        let host = Self::open_in(home);
        host.until("the start", |controller| !controller.is_busy());
        host.send(OnlineCommand::Resume);
        host
    }

    fn stop(&mut self) {
        self.is_stopped.store(true, Ordering::SeqCst);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn copy_store(from: &Path, to: &Path) {
    let store = rusqlite::Connection::open(from.join("games.sqlite")).unwrap();
    store.execute("VACUUM INTO ?1", [to.join("games.sqlite").to_str()]).unwrap();
}

impl Drop for Host {
    fn drop(&mut self) {
        self.stop();
    }
}
