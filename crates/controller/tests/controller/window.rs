//! A controller with a recorder for a view.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use controller::*;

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
        let mut ui = Recorder::default();
        let folders = home.map(|home| Folders::new(home, home));
        Self { controller: Controller::start(folders, file, Arc::new(|| {}), &mut ui), ui }
    }

    /// The events that the command caused.
    pub fn send(&mut self, command: Command) -> Vec<Event> {
        self.ui = Recorder::default();
        self.controller.handle(command, &mut self.ui);
        self.ui.events.clone()
    }

    pub fn club(&mut self, command: ClubCommand) -> Vec<Event> {
        self.ui = Recorder::default();
        self.controller.handle_club(command, &mut self.ui);
        self.ui.events.clone()
    }

    pub fn mode(&mut self, command: ModeCommand) {
        self.ui = Recorder::default();
        self.controller.handle_mode(command, &mut self.ui);
    }

    pub fn game(&self) -> &club::Game {
        self.controller.table().full_game().club_game().unwrap()
    }

    /// The main line, as a file spells it.
    pub fn main_line(&self) -> String {
        let size = self.game().position().board().setup().size();
        let words: Vec<_> =
            self.game().record().main_line().map(|played| club::move_name(played, size)).collect();
        words.join(" ")
    }

    pub fn play(&mut self, moves: &str) -> Vec<Event> {
        self.send(Command::Type(moves.into()))
    }

    pub fn answer(&mut self, answer: Answer) -> Vec<Event> {
        self.send(Command::Answer(answer))
    }

    pub fn save_as(&mut self, path: PathBuf) -> PathBuf {
        assert!(
            self.send(Command::SaveAs(Some(path.clone()))).contains(&Event::Saved(path.clone()))
        );
        path
    }

    pub fn ply(&self) -> usize {
        self.controller.table().game().ply()
    }
}
