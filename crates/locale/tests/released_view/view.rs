//! A small view of its own, with the controller that it drives.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use controller::{Command, Controller, Event, Folders, Question, Table, Ui};
use locale::{Language, Texts};

pub struct View {
    pub texts: Texts,
    pub events: Vec<Event>,
    pub said: Vec<String>,
    pub question: Option<Question>,
}

impl Ui for View {
    fn tell(&mut self, event: Event, table: &Table) {
        self.said.extend(self.texts.event(&event, table));
        self.events.push(event);
    }

    fn ask(&mut self, question: Question) {
        self.said.push(self.texts.question(&question).0);
        self.question = Some(question);
    }
}

pub struct Program {
    pub controller: Controller,
    pub view: View,
}

impl Program {
    pub fn start(home: Option<&Path>) -> Self {
        let texts = Texts::new(Language::English);
        let mut view = View { texts, events: Vec::new(), said: Vec::new(), question: None };
        let folders = home.map(|home| Folders::new(home, home));
        let controller = Controller::start(folders, None, Arc::new(|| {}), &mut view);
        Self { controller, view }
    }

    /// Gives what the view had to say about the command.
    pub fn send(&mut self, command: Command) -> String {
        self.view.events.clear();
        self.view.said.clear();
        self.controller.handle(command, &mut self.view);
        self.view.said.join(" ")
    }

    pub fn play(&mut self, moves: &str) -> String {
        self.send(Command::Type(moves.into()))
    }

    pub fn let_it_think(&mut self) {
        let start = Instant::now();
        while self.controller.is_thinking() {
            assert!(start.elapsed() < Duration::from_secs(120), "it never finished");
            std::thread::sleep(Duration::from_millis(1));
            self.controller.poll(&mut self.view);
        }
    }

    pub fn table(&self) -> &Table {
        self.controller.table()
    }

    pub fn status(&self) -> String {
        self.view.texts.status(self.table())
    }
}
