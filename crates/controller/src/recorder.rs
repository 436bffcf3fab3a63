use table::Table;

use crate::{Event, Question, Ui};

/// A view that only remembers what it was told and asked. For tests.
#[derive(Debug, Default)]
pub struct Recorder {
    pub events: Vec<Event>,
    pub questions: Vec<Question>,
}

impl Ui for Recorder {
    fn tell(&mut self, event: Event, _: &Table) {
        self.events.push(event);
    }

    fn ask(&mut self, question: Question) {
        self.questions.push(question);
    }
}
