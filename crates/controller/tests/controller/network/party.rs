//! Windows at one table. The first is the host's.

use std::sync::Arc;
use std::time::Instant;

use controller::online::{Sitter, State, Status};
use controller::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use table::*;
use tempfile::TempDir;

use crate::network::wires::{Faults, Wires};

pub const NAMES: [&str; 3] = ["Åse", "Bob", "Cato"];

pub struct Party {
    pub windows: Vec<Window>,
    pub wires: Wires,
    pub faults: Faults,
    pub rng: ChaCha8Rng,
    pub invitation: String,
}

pub struct Window {
    pub controller: Controller,
    pub heard: Heard,
    pub home: TempDir,
}

#[derive(Default)]
pub struct Heard {
    pub network: Vec<OnlineEvent>,
    pub refusals: Vec<Refusal>,
    pub questions: Vec<Question>,
}

impl Ui for Heard {
    fn tell(&mut self, event: Event, _: &Table) {
        match event {
            Event::Refused(refusal) => self.refusals.push(refusal),
            Event::Online(event) => self.network.push(event),
            _ => {}
        }
    }

    fn ask(&mut self, question: Question) {
        self.questions.push(question);
    }
}

/// In memory where possible, since every change is synced.
pub fn new_home() -> TempDir {
    tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap()
}

impl Window {
    pub fn open(home: TempDir, wires: &Wires, machine: usize) -> Self {
        let options = Options {
            folders: Some(Folders::new(home.path(), home.path())),
            network: Some(wires.machine(machine)),
            ends_stuck_turns: true,
            seed: Some(machine as u64),
            ..Options::default()
        };
        let (controller, heard) = (Controller::start(options, Arc::new(|| {})), Heard::default());
        let mut window = Self { controller, heard, home };
        window.wait_for_disk();
        window
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.controller.handle(command, &mut self.heard);
        self.wait_for_disk();
    }

    fn wait_for_disk(&mut self) {
        while self.controller.is_busy() {
            std::thread::yield_now();
            self.controller.poll(&mut self.heard);
        }
    }

    pub fn status(&self) -> &Status {
        self.controller.online().status().unwrap()
    }

    pub fn is(&self, state: State) -> bool {
        self.controller.online().status().is_some_and(|status| status.state == state)
    }

    /// Every step of the record.
    pub fn record(&self) -> Vec<String> {
        match self.controller.game_table().game() {
            Game::Five(game) => {
                let (record, size) = (game.record(), game.position().board().setup().size());
                record
                    .positions()
                    .filter_map(|id| record.played(id))
                    .map(|played| club::move_name(played, size))
                    .collect()
            }
            Game::Swamp { game, .. } => {
                let (record, board) = (game.record(), game.position().view().board());
                record
                    .positions()
                    .filter_map(|id| record.played(id))
                    .map(|played| swamp_game::move_name(played, board))
                    .collect()
            }
        }
    }

    /// The line on the board, with any moves that the host has not got yet.
    pub fn shown(&self) -> String {
        self.controller.table().game().history_words().join(" ")
    }

    /// The games that Home lists.
    pub fn home(&mut self) -> Vec<OwnGame> {
        let filter = store::GameFilter::UnderWay;
        self.send(LibraryCommand::List(Some(Listing {
            whose: store::Whose::Guest,
            filter,
            page: 0,
        })));
        self.controller.game_page().unwrap().games.clone()
    }

    /// Of the shared games in its store, the latest.
    pub fn resume(&mut self) -> bool {
        self.send(OnlineCommand::ListFriends(true));
        let key = self.controller.shared_games().first().map(|game| game.key);
        key.inspect(|&key| self.send(LibraryCommand::Open(key))).is_some()
    }
}

impl Party {
    /// With nobody but the host yet.
    pub fn host(table: Table, guests: &[usize], seed: u64) -> Self {
        let wires = Wires::default();
        let mut host = Window::open(new_home(), &wires, 0);
        let sitter = |seat| if guests.contains(&seat) { Sitter::Friend } else { Sitter::Here };
        let sitters = (0..table.players().len()).map(sitter).collect();
        host.send(OnlineCommand::Host { table: table.into(), sitters });
        let mut party = Self {
            windows: vec![host],
            wires,
            faults: Faults::default(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            invitation: String::new(),
        };
        party.until(|windows| windows[0].is(State::Waiting));
        party.invitation = party.windows[0].status().invitation.clone().unwrap();
        party
    }

    pub fn seated(table: Table, guests: &[usize], seed: u64) -> Self {
        let mut party = Self::host(table, guests, seed);
        for _ in guests {
            let number = party.add_window();
            party.join(number);
            party.until(|windows| !windows[number].status().own_seats.is_empty());
        }
        party.until_connected();
        party
    }

    pub fn of_two() -> Self {
        Self::seated(
            Table::new(Game::five(Default::default()), [Player::new(1, NAMES[0])]),
            &[1],
            0,
        )
    }

    pub fn add_window(&mut self) -> usize {
        self.windows.push(Window::open(new_home(), &self.wires, self.windows.len()));
        self.windows.len() - 1
    }

    pub fn join(&mut self, number: usize) {
        let name = NAMES[number % 3].into();
        self.windows[number]
            .send(OnlineCommand::Join { invitation: self.invitation.clone(), name });
    }

    pub fn tick(&mut self) {
        self.wires.tick(self.faults, &mut self.rng);
        for window in &mut self.windows {
            window.controller.poll(&mut window.heard);
        }
        std::thread::yield_now();
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&[Window]) -> bool) {
        let start = Instant::now();
        while !done(&self.windows) {
            assert!(
                start.elapsed() < crate::window::HANG,
                "it never happened: {}",
                self.describe()
            );
            self.tick();
        }
    }

    #[track_caller]
    pub fn until_connected(&mut self) {
        self.until(|windows| windows.iter().all(|window| window.is(State::Connected)));
    }

    #[track_caller]
    pub fn until_record(&mut self, words: &str) {
        self.until(|windows| windows.iter().all(|window| window.record().join(" ") == words));
    }

    /// Each at the window whose turn it is.
    #[track_caller]
    pub fn play(&mut self, words: &str) {
        for word in words.split(' ') {
            self.until(|windows| windows.iter().any(|window| window.controller.takes_moves()));
            let mover =
                self.windows.iter_mut().find(|window| window.controller.takes_moves()).unwrap();
            let steps = mover.record().len() + 1;
            mover.send(PlayCommand::Type(word.into()));
            self.until(|windows| windows.iter().all(|window| window.record().len() >= steps));
        }
    }

    /// Waits for the proposal, and answers it.
    #[track_caller]
    pub fn answer(&mut self, number: usize, yes: bool) {
        self.until(|windows| {
            windows[number].status().proposal.is_some_and(|proposal| proposal.wants_our_answer)
        });
        self.windows[number].send(OnlineCommand::Answer(yes));
    }

    /// A new window gets the store as it is at this moment, and nothing else.
    pub fn kill(&mut self, number: usize) {
        self.wires.kill(number);
        let home = new_home();
        let store =
            rusqlite::Connection::open(self.windows[number].home.path().join("games.sqlite"))
                .unwrap();
        store.execute("VACUUM INTO ?1", [home.path().join("games.sqlite").to_str()]).unwrap();
        self.windows[number] = Window::open(home, &self.wires, number);
    }

    /// Quits a window, and starts it again.
    pub fn restart(&mut self, number: usize) {
        self.restart_after(number, |_| {});
    }

    /// Quits a window, does something to its folder, and starts it again.
    pub fn restart_after(&mut self, number: usize, meanwhile: impl FnOnce(&std::path::Path)) {
        let mut window = self.windows.remove(number);
        window.send(Command::Quit);
        assert_eq!(window.heard.questions, []);
        drop(window.controller);
        meanwhile(window.home.path());
        self.windows.insert(number, Window::open(window.home, &self.wires, number));
    }

    pub fn describe(&self) -> String {
        let line = |window: &Window| {
            format!(
                "\n{:?} {:?} {:?}",
                window.controller.online().status(),
                window.record(),
                window.heard.refusals
            )
        };
        self.windows.iter().map(line).collect()
    }
}
