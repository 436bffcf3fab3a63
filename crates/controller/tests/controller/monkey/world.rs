//! The monkey's windows. The first two share a home, and the third is a friend's.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use controller::online::State;
use controller::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tempfile::TempDir;

use super::invariants::{Heard, Invariants};
use crate::network::wires::{Faults, Wires};
use crate::window::HANG;

pub struct Window {
    pub controller: Controller,
    pub heard: Heard,
    pub is_asked: bool,
    pub invariants: Invariants,
}

pub struct World {
    pub windows: Vec<Window>,
    wires: Wires,
    seed: u64,
    folder: TempDir,
}

impl World {
    pub fn new(seed: u64, windows: usize) -> Self {
        // In memory where possible, since every change is synced.
        let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        let mut world = Self { windows: Vec::new(), wires: Wires::default(), seed, folder };
        (0..windows).for_each(|number| world.start(number));
        world
    }

    /// Where the monkey saves its files.
    pub fn documents(&self) -> PathBuf {
        self.folder.path().into()
    }

    pub fn folders(&self, number: usize) -> Folders {
        let home = self.folder.path().join(if number < 2 { "family" } else { "friend" });
        Folders::new(&home, &home)
    }

    pub fn restart(&mut self, number: usize) {
        drop(self.windows.remove(number));
        self.start(number);
    }

    /// One that another window has open, with a seat that is free.
    pub fn invitation_for(&self, number: usize) -> Option<String> {
        let others = self.windows.iter().enumerate().filter(|(other, _)| *other != number);
        let mut waiting = others
            .filter_map(|(_, window)| window.controller.online().status())
            .filter(|status| status.is_host && status.state == State::Waiting);
        waiting.next()?.invitation.clone()
    }

    /// The game in the other window of the same home, if there is one.
    pub fn game_next_door(&self, number: usize) -> Option<store::GameKey> {
        self.windows.get(1usize.checked_sub(number)?)?.controller.shown_key()
    }

    /// Until the disk and the network have nothing more to do.
    pub fn settle(&mut self) {
        let start = Instant::now();
        let mut quiet_rounds = 0;
        while quiet_rounds < 2 {
            assert!(start.elapsed() < HANG, "the windows never came to rest");
            self.wires.tick(Faults::default(), &mut ChaCha8Rng::seed_from_u64(0));
            self.windows.iter_mut().for_each(|window| window.controller.poll(&mut window.heard));
            if self.windows.iter().any(Window::is_at_work) || self.wires.has_traffic() {
                quiet_rounds = 0;
                std::thread::sleep(Duration::from_micros(50));
            } else {
                quiet_rounds += 1;
            }
        }
    }

    /// Has a window take in what the other has stored, without the wait for its next look.
    pub fn refresh(&mut self, number: usize) {
        let window = &mut self.windows[number];
        window.controller.handle(LibraryCommand::List(None), &mut window.heard);
        self.settle();
    }

    fn start(&mut self, number: usize) {
        let options = Options {
            folders: Some(self.folders(number)),
            seed: Some(self.seed),
            network: Some(self.wires.machine(number)),
            ..Options::default()
        };
        let mut controller = Controller::start(options, Arc::new(|| {}));
        // As behind a dialog, so that the computer moves only when the monkey lets it.
        controller.hold(true);
        let invariants = Invariants::new(&controller);
        self.windows.insert(
            number,
            Window { controller, heard: Heard::default(), is_asked: false, invariants },
        );
        self.settle();
    }
}

impl Window {
    fn is_at_work(&self) -> bool {
        let controller = &self.controller;
        controller.is_busy()
            || controller.is_storing()
            || controller.archive().is_changing()
            || controller.online().status().is_some_and(|status| status.state == State::Preparing)
            || (controller.mode() == ModeKind::Practice && controller.is_thinking())
    }
}
