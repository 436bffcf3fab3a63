//! A controller with a recorder for a view.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use controller::*;
use table::*;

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
            assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
            std::thread::sleep(Duration::from_millis(1));
            self.controller.poll(&mut self.ui);
        }
    }

    pub fn settle(&mut self) {
        self.wait_until(|controller| !controller.is_busy() && !controller.is_thinking());
    }

    pub fn library(&mut self, command: LibraryCommand) {
        self.ui = Recorder::default();
        self.controller.handle(command, &mut self.ui);
        self.settle();
    }

    pub fn add_person(&mut self, name: &str) -> ::library::PersonId {
        self.library(LibraryCommand::AddPerson { name: name.into(), colour: 0 });
        self.controller.household().chosen().unwrap().id
    }

    pub fn shelf(&mut self, whose: ::library::Whose) -> Shelf {
        self.library(LibraryCommand::List { whose, page: 0 });
        self.controller.household().shelf().unwrap().clone()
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
