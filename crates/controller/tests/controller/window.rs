//! A controller with a recorder for a view.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use controller::*;
use table::*;

pub const WIN: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

/// Only so that a test that hangs comes to an end. No test comes near it, even on a busy machine.
pub const HANG: Duration = Duration::from_secs(600);

pub struct Window {
    pub controller: Controller,
    pub ui: Recorder,
}

impl Window {
    pub fn without_storage() -> Self {
        Self::start(None, None)
    }

    pub fn open(home: &Path) -> Self {
        Self::start(Some(home), None)
    }

    pub fn start(home: Option<&Path>, file: Option<&Path>) -> Self {
        let folders = home.map(|home| Folders::new(home, home));
        Self::with_options(Options {
            folders,
            file: file.map(Path::to_owned),
            ..Options::default()
        })
    }

    pub fn with_options(options: Options) -> Self {
        let mut window = Self {
            controller: Controller::start(options, Arc::new(|| {})),
            ui: Recorder::default(),
        };
        window.wait_until(|controller| !controller.is_busy());
        window
    }

    pub fn wait_until(&mut self, done: impl Fn(&Controller) -> bool) {
        let start = Instant::now();
        self.controller.poll(&mut self.ui);
        while !done(&self.controller) {
            assert!(start.elapsed() < HANG, "it never happened");
            std::thread::sleep(Duration::from_millis(1));
            self.controller.poll(&mut self.ui);
        }
    }

    pub fn settle(&mut self) {
        self.wait_until(|controller| {
            !controller.is_busy() && !controller.is_storing() && !controller.is_thinking()
        });
    }

    /// Waits until the store has tried to write all that has happened.
    pub fn flush(&mut self) {
        self.wait_until(|controller| !controller.is_storing());
    }

    /// Takes in what other windows have stored, without the wait for the next look.
    pub fn refresh(&mut self) {
        self.send(LibraryCommand::List(None));
    }

    pub fn restart(self, home: &Path) -> Self {
        drop(self);
        Self::open(home)
    }

    pub fn key(&mut self) -> store::GameKey {
        self.flush();
        self.controller.shown_key().unwrap()
    }

    pub fn quit(mut self) {
        assert_eq!(self.send(Command::Quit).last(), Some(&Event::Quit));
    }

    /// The moves to the position that is shown.
    pub fn history(&self) -> String {
        self.controller.table().game().history_words().join(" ")
    }

    pub fn library(&mut self, command: LibraryCommand) {
        self.ui = Recorder::default();
        self.controller.handle(command, &mut self.ui);
        self.settle();
    }

    pub fn add_person(&mut self, name: &str) -> store::PersonId {
        self.library(LibraryCommand::AddPerson {
            name: name.into(),
            avatar: store::Avatar::initial(0),
        });
        self.controller.profiles().chosen().unwrap().id
    }

    pub fn page(&mut self, whose: store::Whose) -> GamePage {
        self.library(LibraryCommand::List(Some(Listing {
            whose,
            filter: store::GameFilter::Kept,
            page: 0,
        })));
        self.controller.game_page().unwrap().clone()
    }

    /// Begins a game against level 1 under this name, and gives it up.
    pub fn lose_rated_game(&mut self, name: &str) {
        let computer = Player { control: Control::Computer(1), ..Player::new(2, "") };
        let table = Table::new(Game::five(Default::default()), [Player::new(1, name), computer]);
        for command in [
            Command::Play(PlayCommand::New(table.into())),
            Command::Play(PlayCommand::Type("h8".into())),
            Command::Play(PlayCommand::Resign),
        ] {
            self.send(command);
            self.settle();
        }
    }

    /// The events that the command caused.
    pub fn send(&mut self, command: impl Into<Command>) -> Vec<Event> {
        self.ui = Recorder::default();
        self.controller.handle(command, &mut self.ui);
        while self.controller.is_busy() {
            std::thread::yield_now();
            self.controller.poll(&mut self.ui);
        }
        self.ui.events.clone()
    }

    pub fn game(&self) -> &club::Game {
        self.controller.table().game().club_game().unwrap()
    }

    /// The main line, as a file spells it.
    pub fn main_line(&self) -> String {
        let size = self.game().position().board().setup().size();
        let words: Vec<_> =
            self.game().record().main_line().map(|played| club::move_name(played, size)).collect();
        words.join(" ")
    }

    pub fn play(&mut self, moves: &str) -> Vec<Event> {
        self.send(PlayCommand::Type(moves.into()))
    }

    pub fn answer(&mut self, answer: Answer) -> Vec<Event> {
        self.send(Command::Answer(answer))
    }

    pub fn save_as(&mut self, path: PathBuf) -> PathBuf {
        assert!(
            self.send(FileCommand::SaveAs(Some(path.clone())))
                .contains(&Event::Saved(path.clone()))
        );
        path
    }

    pub fn ply(&self) -> usize {
        self.controller.table().game().board_moves()
    }
}
