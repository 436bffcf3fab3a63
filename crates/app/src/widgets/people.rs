//! A profile as something to click.

use controller::LibraryCommand;
use egui::accesskit::Role;
use egui::*;
use locale::one_line;
use store::Person;

use crate::art::avatar;
use crate::scene::Scene;

const AVATAR: f32 = 22.0;

pub fn person_name(person: Option<&Person>, scene: &Scene) -> String {
    person.map_or_else(|| scene.texts.people_guest(), |person| one_line(&person.name))
}

pub fn paint_avatar(ui: &Ui, rect: Rect, person: Option<&Person>) {
    match person {
        Some(person) => avatar::paint(ui, rect, &person.name, &person.avatar),
        None => avatar::paint_guest(ui, rect),
    }
}

/// A button with the person's picture in front of `text`.
pub fn person_button(
    ui: &mut Ui,
    person: Option<&Person>,
    text: &str,
    shape: impl FnOnce(Button) -> Button,
) -> Response {
    let room = Atom::default().atom_size(Vec2::splat(AVATAR));
    let button = if text.is_empty() { Button::new(room) } else { Button::new((room, text)) };
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, vec2(5.0, 2.0));
    let response = ui.add(shape(button));
    ui.spacing_mut().button_padding = padding;
    let centre = response.rect.left_center() + vec2(5.0 + AVATAR / 2.0, 0.0);
    paint_avatar(ui, Rect::from_center_size(centre, Vec2::splat(AVATAR)), person);
    response
}

/// Picks the person in one click, and says whether that happened.
pub fn person_chip(
    ui: &mut Ui,
    scene: &Scene,
    person: Option<&Person>,
    shape: impl FnOnce(Button) -> Button,
) -> bool {
    let name = person_name(person, scene);
    let is_chosen = scene.controller.profiles().chosen() == person;
    let response = person_button(ui, person, &name, |button| shape(button.selected(is_chosen)));
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    if response.clicked() {
        scene.send(LibraryCommand::Choose(person.map(|person| person.id)));
    }
    response.clicked()
}
