//! The profiles: picking, making, changing and deleting them.

mod avatar_choice;
mod form;
mod picture_file;
mod settings_choice;

use std::path::PathBuf;

use controller::LibraryCommand;
use egui::*;
use form::{Form, FormEvent};
use locale::one_line;
use store::Person;

use super::frame::{Outcome, begin, body, focus_first};
use super::message;
use crate::action::Action;
use crate::scene::Scene;
use crate::widgets::{self, Glyph, people};

const WIDTH: f32 = 400.0;
const PENCIL: Glyph = &[
    &[[-1.0, 1.0], [-0.8, 0.25], [0.45, -1.0], [1.0, -0.45], [-0.25, 0.8], [-1.0, 1.0]],
    &[[0.1, -0.65], [0.65, -0.1]],
];

pub enum People {
    List,
    Form(Form),
    ConfirmDelete(Person),
}

impl People {
    /// With no profile to pick, the dialog opens on the form for a new one.
    pub fn new(people: &[Person]) -> Self {
        if people.is_empty() { Self::adding(people) } else { Self::List }
    }

    pub fn adding(people: &[Person]) -> Self {
        Self::Form(Form::for_new(people))
    }

    /// Takes the file that was chosen for the form.
    pub fn read_picture(&mut self, ctx: &Context, path: PathBuf) {
        if let Self::Form(form) = self {
            form.read_picture(ctx, path);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let (outcome, next) = match self {
            Self::List => list(ui, scene),
            Self::Form(form) => match form.show(ui, scene) {
                None => (Outcome::Stays, None),
                Some(FormEvent::ToList) => (Outcome::Stays, Some(Self::List)),
                Some(FormEvent::Close) => (Outcome::Closes, None),
                Some(FormEvent::ChooseFile) => (Outcome::AsksForPicture, None),
                Some(FormEvent::Delete(person)) => {
                    (Outcome::Stays, Some(Self::ConfirmDelete(person)))
                }
            },
            Self::ConfirmDelete(person) => confirm_delete(ui, scene, person),
        };
        if let Some(next) = next {
            *self = next;
            // Or a button in the same place on the next page would have it.
            ui.memory_mut(Memory::stop_text_input);
            scene.send(Action::PageTurned);
        }
        outcome
    }
}

fn list(ui: &mut Ui, scene: &Scene) -> (Outcome, Option<People>) {
    let (texts, profiles) = (scene.texts, scene.controller.profiles());
    begin(ui, &texts.people_title(), WIDTH);
    let mut next = None;
    let mut is_picked = false;
    body(ui, |ui| {
        message::store_fault(ui, scene);
        for person in profiles.people().iter().map(Some).chain([None]) {
            ui.horizontal(|ui| {
                let size = vec2(ui.available_width() - 36.0, 36.0);
                is_picked |= ui
                    .allocate_ui(size, |ui| {
                        people::person_chip(ui, scene, person, |button| {
                            button.right_text(Atom::default()).truncate().min_size(size)
                        })
                    })
                    .inner;
                let Some(person) = person else { return };
                if widgets::icon_button(ui, PENCIL, texts.people_change(one_line(&person.name)))
                    .clicked()
                {
                    next = Some(People::Form(Form::of(person)));
                }
            });
        }
        widgets::note(ui, texts.people_line());
        ui.separator();
        widgets::section(ui, people::person_name(profiles.chosen(), scene));
        widgets::badges::show(ui, scene, scene.progress());
    });
    let (close, add) = widgets::button_row(ui, |ui| {
        (widgets::primary_button(ui, texts.action_close()), ui.button(texts.people_add()))
    });
    focus_first(ui, &close);
    if add.clicked() {
        next = Some(People::adding(profiles.people()));
    }
    (if close.clicked() || is_picked { Outcome::Closes } else { Outcome::Stays }, next)
}

fn confirm_delete(ui: &mut Ui, scene: &Scene, person: &Person) -> (Outcome, Option<People>) {
    let texts = scene.texts;
    begin(ui, &texts.people_ask_delete(one_line(&person.name)), WIDTH);
    ui.label(texts.people_ask_delete_detail());
    let Some(is_agreed) = message::confirm(ui, texts.action_delete(), texts.action_cancel()) else {
        return (Outcome::Stays, None);
    };
    if is_agreed {
        scene.send(LibraryCommand::DeletePerson(person.id));
    }
    (Outcome::Stays, Some(People::List))
}
