//! The profiles: picking, making, changing and deleting them.

use controller::LibraryCommand;
use egui::accesskit::Role;
use egui::*;
use locale::one_line;
use store::{COLOURS, MAX_NAME_CHARS, MAX_PEOPLE, Person, PersonId, StoreError};

use super::frame::{Outcome, begin, body, focus_first};
use super::message;
use crate::action::Action;
use crate::art::avatar;
use crate::scene::Scene;
use crate::theme::palette;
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

pub struct Form {
    /// None for a new profile.
    id: Option<PersonId>,
    name: String,
    colour: u8,
}

impl People {
    /// With no profile to pick, the dialog opens on the form for a new one.
    pub fn new(people: &[Person]) -> Self {
        if people.is_empty() { Self::adding(people) } else { Self::List }
    }

    pub fn adding(people: &[Person]) -> Self {
        let wearers =
            |colour| people.iter().filter(|person| person.avatar.colour == colour).count();
        // Neighbours in the row of colours look most alike.
        let colours = (0..COLOURS).map(|index| (5 + 3 * index) % COLOURS);
        let colour = colours.min_by_key(|&colour| wearers(colour)).unwrap_or(0);
        Self::Form(Form { id: None, name: String::new(), colour })
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let (outcome, next) = match self {
            Self::List => list(ui, scene),
            Self::Form(form) => form.show(ui, scene),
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
                    let form = Form {
                        id: Some(person.id),
                        name: person.name.clone(),
                        colour: person.avatar.colour,
                    };
                    next = Some(People::Form(form));
                }
            });
        }
        widgets::note(ui, texts.people_line());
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

impl Form {
    fn show(&mut self, ui: &mut Ui, scene: &Scene) -> (Outcome, Option<People>) {
        let (texts, people) = (scene.texts, scene.controller.profiles().people());
        let person = people.iter().find(|person| Some(person.id) == self.id);
        let title = person.map_or_else(
            || texts.people_add(),
            |person| texts.people_change(one_line(&person.name)),
        );
        begin(ui, &title, WIDTH);
        let entered = body(ui, |ui| self.fields(ui, scene));
        let is_ready = !self.name.trim().is_empty() && self.obstacle(people).is_none();
        let (done, cancel, delete) = widgets::button_row(ui, |ui| {
            let label = if person.is_some() { texts.action_apply() } else { texts.people_make() };
            let done = widgets::enabled_if(ui, is_ready, label, widgets::primary_button);
            let cancel = ui.button(texts.action_cancel());
            (done, cancel, person.filter(|_| ui.button(texts.action_delete()).clicked()))
        });
        let (name, avatar) = (self.name.clone(), store::Avatar::initial(self.colour));
        match self.id {
            None if is_ready && (done.clicked() || entered) => {
                scene.send(LibraryCommand::AddPerson { name, avatar });
                (Outcome::Closes, None)
            }
            Some(id) if is_ready && (done.clicked() || entered) => {
                scene.send(LibraryCommand::ChangePerson { id, name, avatar });
                (Outcome::Stays, Some(People::List))
            }
            _ if cancel.clicked() && people.is_empty() => (Outcome::Closes, None),
            _ if cancel.clicked() => (Outcome::Stays, Some(People::List)),
            _ => (Outcome::Stays, delete.cloned().map(People::ConfirmDelete)),
        }
    }

    /// Says whether Enter was pressed.
    fn fields(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let (texts, people) = (scene.texts, scene.controller.profiles().people());
        message::store_fault(ui, scene);
        let row = ui.horizontal(|ui| {
            let (_, picture) = ui.allocate_space(Vec2::splat(30.0));
            avatar::paint_person(ui, picture, &self.name, self.colour);
            let field = widgets::text_field(&mut self.name)
                .hint_text(texts.people_name())
                .char_limit(MAX_NAME_CHARS)
                .desired_width(f32::INFINITY);
            ui.add(field).accessible_name(texts.people_name())
        });
        let entered = widgets::entered(ui, &row.inner);
        focus_first(ui, &row.inner);
        ui.horizontal_wrapped(|ui| {
            for colour in 0..COLOURS {
                if swatch(ui, colour, colour == self.colour, texts.profile_colour(colour)).clicked()
                {
                    self.colour = colour;
                }
            }
        });
        widgets::note(ui, texts.people_line());
        if people.is_empty() {
            widgets::note(ui, texts.people_first_line());
        }
        if let Some(obstacle) = self.obstacle(people) {
            widgets::warning(ui, texts.store_error(&obstacle));
        }
        entered
    }

    fn obstacle(&self, people: &[Person]) -> Option<StoreError> {
        if people.iter().any(|other| Some(other.id) != self.id && other.is_called(&self.name)) {
            Some(StoreError::NameTaken)
        } else if self.id.is_none() && people.len() >= MAX_PEOPLE {
            Some(StoreError::TooManyPeople)
        } else {
            None
        }
    }
}

fn swatch(ui: &mut Ui, colour: u8, is_chosen: bool, name: String) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(34.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    ui.painter().circle_filled(rect.center(), 13.0, avatar::fill(colour));
    if is_chosen {
        ui.painter().circle_stroke(
            rect.center(),
            15.5,
            Stroke::new(2.0, palette(ui.visuals()).text),
        );
    }
    response
}
