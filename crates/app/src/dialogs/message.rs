//! Problems, and questions that are answered with a button.

use controller::{Answer, Problem, Question};
use egui::Ui;
use locale::Texts;

use super::frame::{Outcome, begin, focus_first};
use crate::widgets::{button_row, primary_button};

const WIDTH: f32 = 420.0;

pub fn problem(ui: &mut Ui, texts: &Texts, problem: &Problem) -> Outcome {
    let (what, why) = texts.problem(problem);
    begin(ui, &what, WIDTH);
    ui.label(why);
    close_button(ui, texts)
}

pub fn close_button(ui: &mut Ui, texts: &Texts) -> Outcome {
    let close = button_row(ui, |ui| primary_button(ui, texts.action_close()));
    focus_first(ui, &close);
    if close.clicked() { Outcome::Closes } else { Outcome::Stays }
}

pub fn question(ui: &mut Ui, texts: &Texts, question: &Question) -> Outcome {
    let (headline, detail) = texts.question(question);
    begin(ui, &headline, WIDTH);
    ui.label(detail);
    let saving = *question == Question::SaveFirst;
    let (yes, no) = match saving {
        true => (texts.action_save(), texts.action_dont_save()),
        false => (texts.action_replace(), texts.action_other_name()),
    };
    let (yes, no, cancel) = button_row(ui, |ui| {
        (primary_button(ui, yes), ui.button(no), ui.button(texts.action_cancel()))
    });
    // Enter never destroys anything.
    focus_first(ui, if saving { &yes } else { &no });
    let answers = [(yes, Answer::Yes), (no, Answer::No), (cancel, Answer::Cancel)];
    answers
        .into_iter()
        .find(|(button, _)| button.clicked())
        .map_or(Outcome::Stays, |(_, answer)| Outcome::Answers(answer))
}
