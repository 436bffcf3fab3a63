//! The form for a new profile, or for changing one.

use std::path::PathBuf;

use controller::LibraryCommand;
use egui::*;
use locale::one_line;
use store::{MAX_NAME_CHARS, MAX_PEOPLE, Person, PersonId, StoreError};

use super::avatar_choice::AvatarChoice;
use super::settings_choice::SettingsChoice;
use crate::art::avatar;
use crate::dialogs::frame::{begin, body, focus_first};
use crate::dialogs::message;
use crate::scene::Scene;
use crate::widgets;

const WIDTH: f32 = 480.0;
const PREVIEW: f32 = 56.0;

pub struct Form {
    /// None for a new profile.
    id: Option<PersonId>,
    name: String,
    avatar: AvatarChoice,
    settings: SettingsChoice,
}

/// What the user wants next.
pub enum FormEvent {
    ToList,
    Close,
    ChooseFile,
    Delete(Person),
}

impl Form {
    pub fn for_new(people: &[Person]) -> Self {
        let avatar = AvatarChoice::unlike(people);
        Self { id: None, name: String::new(), avatar, settings: SettingsChoice::default() }
    }

    pub fn of(person: &Person) -> Self {
        Self {
            id: Some(person.id),
            name: person.name.clone(),
            avatar: AvatarChoice::new(person.avatar.clone()),
            settings: SettingsChoice::default(),
        }
    }

    pub fn read_picture(&mut self, ctx: &Context, path: PathBuf) {
        self.avatar.read_picture(ctx, path);
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Option<FormEvent> {
        let (texts, people) = (scene.texts, scene.controller.profiles().people());
        let person = people.iter().find(|person| Some(person.id) == self.id);
        let title = person.map_or_else(
            || texts.people_add(),
            |person| texts.people_change(one_line(&person.name)),
        );
        begin(ui, &title, WIDTH);
        self.avatar.poll(ui.ctx());
        let (entered, wants_file) = body(ui, |ui| {
            message::store_fault(ui, scene);
            let entered = self.name_row(ui, scene);
            let wants_file = self.avatar.show(ui, texts, &self.name);
            self.settings.show(ui, scene, self.id);
            if people.is_empty() {
                widgets::note(ui, texts.people_line());
                widgets::note(ui, texts.people_first_line());
            }
            (entered, wants_file)
        });
        let is_ready = !self.name.trim().is_empty()
            && self.obstacle(people).is_none()
            && !self.avatar.is_reading();
        let (done, cancel, delete) = widgets::button_row(ui, |ui| {
            let label = if person.is_some() { texts.action_apply() } else { texts.people_make() };
            let done = widgets::enabled_if(ui, is_ready, label, widgets::primary_button);
            let cancel = ui.button(texts.action_cancel());
            (done, cancel, person.filter(|_| ui.button(texts.action_delete()).clicked()))
        });
        if is_ready && (done.clicked() || entered) {
            Some(self.send(scene))
        } else if cancel.clicked() {
            Some(if people.is_empty() { FormEvent::Close } else { FormEvent::ToList })
        } else if wants_file {
            Some(FormEvent::ChooseFile)
        } else {
            delete.cloned().map(FormEvent::Delete)
        }
    }

    fn send(&self, scene: &Scene) -> FormEvent {
        let (name, avatar) = (self.name.clone(), self.avatar.avatar.clone());
        match self.id {
            None => {
                scene.send(self.settings.for_new_profile(scene));
                scene.send(LibraryCommand::AddPerson { name, avatar });
                FormEvent::Close
            }
            Some(id) => {
                // Another window may have deleted it meanwhile.
                if scene.controller.profiles().people().iter().any(|person| person.id == id) {
                    scene.send(self.settings.for_profile(id));
                }
                scene.send(LibraryCommand::ChangePerson { id, name, avatar });
                FormEvent::ToList
            }
        }
    }

    /// Says whether Enter was pressed.
    fn name_row(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let texts = scene.texts;
        let size = vec2(ui.available_width(), PREVIEW);
        let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            let (_, preview) = ui.allocate_space(Vec2::splat(PREVIEW));
            avatar::paint(ui, preview, &self.name, &self.avatar.avatar);
            let field = widgets::text_field(&mut self.name)
                .font(FontId::proportional(17.0))
                .hint_text(texts.people_name())
                .char_limit(MAX_NAME_CHARS)
                .desired_width(f32::INFINITY);
            ui.add(field).accessible_name(texts.people_name())
        });
        let entered = widgets::entered(ui, &row.inner);
        focus_first(ui, &row.inner);
        // With ids of its own, a warning that comes or goes takes the focus from nothing below it.
        ui.push_id("obstacle", |ui| {
            if let Some(obstacle) = self.obstacle(scene.controller.profiles().people()) {
                widgets::warning(ui, texts.store_error(&obstacle));
            }
        });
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
