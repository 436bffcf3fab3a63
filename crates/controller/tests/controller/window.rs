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
