//! Problems, and questions that are answered with a button.

use controller::{Answer, OnlineCommand, PlayCommand, Problem, Question};
use egui::Ui;
use locale::Texts;

use super::frame::{Outcome, begin, focus_first};
use crate::scene::Scene;
use crate::widgets::{button_row, primary_button, warning};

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
    let saving = matches!(question, Question::SaveFirst | Question::SaveUnstored { .. });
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

/// The buttons for something that cannot be undone. Enter says no.
pub fn confirm(ui: &mut Ui, yes: String, no: String) -> Option<bool> {
    let (no, yes) = button_row(ui, |ui| (primary_button(ui, no), ui.button(yes)));
    focus_first(ui, &no);
    if yes.clicked() || no.clicked() { Some(yes.clicked()) } else { None }
}

pub fn resign(ui: &mut Ui, scene: &Scene) -> Outcome {
    let texts = scene.texts;
    begin(ui, &texts.ask_resign(), WIDTH);
    ui.label(texts.ask_resign_detail());
    let Some(resigns) = confirm(ui, texts.action_resign(), texts.action_decline_draw()) else {
        return Outcome::Stays;
    };
    if resigns {
        scene.send(PlayCommand::Resign);
    }
    Outcome::Closes
}

pub fn leave_table(ui: &mut Ui, scene: &Scene) -> Outcome {
    let texts = scene.texts;
    begin(ui, &texts.online_ask_leave(), WIDTH);
    ui.label(texts.online_ask_leave_line());
    let Some(leaves) = confirm(ui, texts.online_leave(), texts.action_cancel()) else {
        return Outcome::Stays;
    };
    if leaves {
        scene.send(OnlineCommand::Leave);
    }
    Outcome::Closes
}

pub fn network_problem(ui: &mut Ui, texts: &Texts, text: &str) -> Outcome {
    begin(ui, &texts.friends_title(), WIDTH);
    ui.label(text);
    close_button(ui, texts)
}

pub fn library_problem(ui: &mut Ui, texts: &Texts, error: &library::Error) -> Outcome {
    begin(ui, &texts.library_problem(), WIDTH);
    ui.label(texts.library_error(error));

    close_button(ui, texts)
}

/// A reminder, for as long as the store cannot be used.
pub fn store_fault(ui: &mut Ui, scene: &Scene) {
    if let Some(fault) = scene.controller.store_fault() {
        warning(ui, scene.texts.store_error(fault));
    }
}
