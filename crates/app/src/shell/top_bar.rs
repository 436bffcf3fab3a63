//! Beside the menus: what is always one click away.

use egui::*;

use crate::action::Screen;
use crate::art::svg::{Paint, drawing};
use crate::item::Item;
use crate::scene::Scene;
use crate::theme;
use crate::widgets::{self, Glyph, people};

const PLUS: Glyph = &[&[[-1.0, 0.0], [1.0, 0.0]], &[[0.0, -1.0], [0.0, 1.0]]];
const HORN: &[[f32; 2]] = &[
    [0.0, 0.0],
    [0.0, -1.0],
    [-0.6, -0.4],
    [-1.2, -0.4],
    [-1.2, 0.4],
    [-0.6, 0.4],
    [0.0, 1.0],
    [0.0, 0.0],
];
const LOUD: Glyph = &[
    HORN,
    &[[0.45, -0.45], [0.62, 0.0], [0.45, 0.45]],
    &[[0.85, -0.9], [1.15, -0.35], [1.15, 0.35], [0.85, 0.9]],
];
const MUTED: Glyph = &[HORN, &[[0.45, -0.4], [1.25, 0.4]], &[[0.45, 0.4], [1.25, -0.4]]];
/// With less room than this there are pictures without words, and with less still no speaker.
const ROOM_FOR_WORDS: f32 = 290.0;
const ROOM_FOR_SPEAKER: f32 = 96.0;
/// The width of a window that has room for the word beside the house.
const ROOM_FOR_HOME: f32 = 760.0;
const SHOWN_NAME_CHARS: usize = 12;

/// In front of the menus. In a narrow window it is only a picture.
pub fn home(ui: &mut Ui, scene: &Scene) {
    const PICTURE: f32 = 24.0;
    let has_words = ui.available_width() >= ROOM_FOR_HOME;
    Item::Home.show(ui, scene, |ui, label| {
        let room = Atom::default().atom_size(vec2(PICTURE, 16.0));
        let words = RichText::new(&label).font(theme::bold(14.0));
        let button = if has_words { Button::new((room, words)) } else { Button::new(room) };
        let padding = std::mem::replace(
            &mut ui.spacing_mut().button_padding.x,
            if has_words { 8.0 } else { 2.0 },
        );
        let response = ui.add(button.selected(scene.screen == Screen::Home));
        let centre =
            response.rect.left_center() + vec2(ui.spacing().button_padding.x + PICTURE / 2.0, 0.0);
        ui.spacing_mut().button_padding.x = padding;
        drawing!("icons/home").paint(ui, Rect::from_center_size(centre, Vec2::splat(PICTURE)));
        response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, true, &label));
        if has_words { response } else { response.on_hover_text(label) }
    });
}

pub fn show(ui: &mut Ui, scene: &Scene) {
    let room = ui.available_width();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = if room < ROOM_FOR_WORDS { 2.0 } else { 6.0 };
        Item::New.show(ui, scene, |ui, _| {
            if room < ROOM_FOR_WORDS {
                widgets::icon_button(ui, PLUS, scene.texts.new_title())
            } else {
                widgets::primary_button(ui, scene.texts.new_title())
            }
        });
        Item::People.show(ui, scene, |ui, _| profile(ui, scene, room >= ROOM_FOR_WORDS));
        if room >= ROOM_FOR_SPEAKER {
            Item::Mute.show(ui, scene, |ui, label| {
                if scene.settings().is_muted() {
                    widgets::icon_button(ui, MUTED, scene.texts.action_unmute())
                } else {
                    widgets::icon_button(ui, LOUD, label)
                }
            });
        }
    });
}

fn profile(ui: &mut Ui, scene: &Scene, has_room_for_name: bool) -> Response {
    let person = scene.controller.profiles().chosen();
    let name = people::person_name(person, scene);
    let fits = has_room_for_name && name.chars().count() <= SHOWN_NAME_CHARS;
    let label = scene.texts.people_chosen(&name);
    let from_left = Layout::left_to_right(Align::Center);
    let text = if fits { name.as_str() } else { "" };
    let width = widgets::text_width(ui, text, FontId::proportional(14.0));
    let size = vec2(if fits { width + 42.0 } else { 32.0 }, 26.0);
    let button = ui.allocate_ui_with_layout(size, from_left, |ui| {
        people::person_button(ui, person, text, |button| button)
    });
    button.inner.accessible_name(&label).on_hover_text(label)
}
