//! Buttons that a child who cannot read knows by their pictures.

use egui::accesskit::Role;
use egui::*;

use crate::art::svg::{Drawing, Paint};
use crate::theme::{self, palette};

const PICTURE: f32 = 32.0;
const MARGIN: f32 = 8.0;
const PADDING: f32 = 6.0;

/// How much a button stands out. A page has one that leads on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Leading,
    Plain,
}

/// As wide as its place, with a picture in front of its words.
pub fn big_button(ui: &mut Ui, picture: Drawing, text: &str, weight: Weight) -> Response {
    let room = ui.available_width() - PICTURE - 3.0 * MARGIN;
    let words = ui.painter().layout(text.into(), theme::bold(15.0), ink(ui, weight), room);
    let button = blank_button(ui, text, weight, words.size().y.max(PICTURE));
    let centre = button.rect.left_center() + vec2(MARGIN + PICTURE / 2.0, 0.0);
    picture.paint(ui, Rect::from_center_size(centre, Vec2::splat(PICTURE)));
    let at = button.rect.left_center() + vec2(PICTURE + 2.0 * MARGIN, -words.size().y / 2.0);
    ui.painter().galley(at, words, Color32::PLACEHOLDER);
    button
}

/// For a narrow place, with the picture above the words.
pub fn tall_button(ui: &mut Ui, picture: Drawing, text: &str, weight: Weight) -> Response {
    let room = ui.available_width() - MARGIN;
    let words = ui.painter().layout(text.into(), theme::bold(14.0), ink(ui, weight), room);
    let button = blank_button(ui, text, weight, PICTURE + words.size().y);
    let top = button.rect.center_top() + vec2(0.0, PADDING);
    picture.paint(ui, Rect::from_min_size(top - vec2(PICTURE / 2.0, 0.0), Vec2::splat(PICTURE)));
    ui.painter().galley(top + vec2(-words.size().x / 2.0, PICTURE), words, Color32::PLACEHOLDER);
    button
}

fn ink(ui: &Ui, weight: Weight) -> Color32 {
    let colours = palette(ui.visuals());
    if weight == Weight::Leading { colours.on_accent } else { colours.text }
}

/// `height` is that of what will be painted on it.
fn blank_button(ui: &mut Ui, name: &str, weight: Weight, height: f32) -> Response {
    let size = vec2(ui.available_width(), height + 2.0 * PADDING);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    let colours = palette(ui.visuals());
    let lit = colours.accent.lerp_to_gamma(colours.on_accent, 0.12);
    let (fill, edge) = match (weight, response.hovered()) {
        (Weight::Leading, false) => (colours.accent, colours.accent),
        (Weight::Leading, true) => (lit, colours.accent),
        (Weight::Plain, false) => (colours.card, colours.outline),
        (Weight::Plain, true) => (colours.card, colours.accent),
    };
    ui.painter().rect(rect, 10, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
