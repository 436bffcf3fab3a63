//! The top of Home: the farm, a greeting, and who is playing.

use egui::*;

use crate::action::Action;
use crate::art::svg::{Paint, drawing};
use crate::scene::Scene;
use crate::start::profile_chips;
use crate::theme::{self, rgb};
use crate::widgets::{self, people};

/// The drawing's width over its height.
const HILLS_ASPECT: f32 = 5.0;
/// Turns the day in the drawing to dusk.
const DUSK: Color32 = rgb(0x5f6894);
const AVATAR: f32 = 64.0;

/// `side` is the room to the left and right of the words.
pub fn show(ui: &mut Ui, scene: &Scene, side: f32) {
    let whole = ui.available_rect_before_wrap();
    let height = (0.16 * ui.ctx().content_rect().height()).clamp(88.0, 190.0).round();
    // The words are laid out first, since many profiles make the banner higher.
    let id = ui.unique_id().with("banner height");
    let banner =
        whole.with_max_y(whole.top() + ui.data(|data| data.get_temp(id)).unwrap_or(height));
    paint_hills(ui, banner);

    let top = whole.top() + (height - AVATAR) / 2.0 - 2.0;
    let avatar = Rect::from_min_size(pos2(whole.left() + side, top), Vec2::splat(AVATAR));
    let person = scene.controller.profiles().chosen();
    if person.is_some() {
        people::paint_avatar(ui, avatar, person);
    }
    let left = if person.is_some() { avatar.right() + 12.0 } else { avatar.left() };
    let room = Rect::from_x_y_ranges(left..=whole.right() - side, top..=whole.bottom().max(top));
    let words = ui.scope_builder(UiBuilder::new().max_rect(room), |ui| words(ui, scene));

    let needed = height.max(words.response.rect.bottom() + 10.0 - whole.top()).round();
    if needed != banner.height().round() {
        ui.data_mut(|data| data.insert_temp(id, needed));
        ui.ctx().request_repaint();
    }
    ui.advance_cursor_after_rect(banner);
    ui.add_space(4.0);
}

/// The farm is at the right, and stays in view.
fn paint_hills(ui: &Ui, banner: Rect) {
    let width = banner.width().max(banner.height() * HILLS_ASPECT);
    let size = vec2(width, width / HILLS_ASPECT);
    // A low banner loses more of the sky than of the fields.
    let below = 0.25 * (size.y - banner.height());
    let rect = Rect::from_min_size(banner.max + vec2(0.0, below) - size, size);
    let tint = if ui.visuals().dark_mode { DUSK } else { Color32::WHITE };
    drawing!("scenery/hills").paint_with(&ui.painter_at(banner), rect, tint);
}

fn words(ui: &mut Ui, scene: &Scene) {
    let (texts, profiles) = (scene.texts, scene.controller.profiles());
    let greeting = match profiles.chosen() {
        Some(person) => texts.home_hello(people::person_name(Some(person), scene)),
        None => texts.home_welcome(),
    };
    let size = if ui.available_width() < 500.0 { 20.0 } else { 28.0 };
    ui.add(Label::new(RichText::new(greeting).font(theme::bold(size))).wrap());
    if scene.controller.has_lasting_store() {
        widgets::wrapped_row(ui, |ui| {
            if !profiles.people().is_empty() {
                profile_chips(ui, scene);
            }
            if ui.button(texts.people_add()).clicked() {
                scene.send(Action::AddPerson);
            }
        });
    }
}
