//! Buttons that a child who cannot read knows by their pictures.

use egui::accesskit::Role;
use egui::*;

use crate::art::svg::Drawing;
use crate::theme::{self, palette};

const PICTURE: f32 = 32.0;
const MARGIN: f32 = 8.0;

/// How much a button stands out. A page has one that leads on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Leading,
    Plain,
}

/// As wide as its place, with a picture in front of its words.
pub fn big_button(ui: &mut Ui, picture: Drawing, text: &str, weight: Weight) -> Response {
    let (colours, width) = (palette(ui.visuals()), ui.available_width());
    let ink = if weight == Weight::Leading { colours.on_accent } else { colours.text };
    let room = width - PICTURE - 3.0 * MARGIN;
    let words = ui.painter().layout(text.into(), theme::bold(15.0), ink, room);
    let height = words.size().y.max(PICTURE) + 12.0;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), text));
    let (fill, edge) = match (weight, response.hovered()) {
        (Weight::Leading, false) => (colours.accent, colours.accent),
        (Weight::Leading, true) => (colours.accent.lerp_to_gamma(ink, 0.12), colours.accent),
        (Weight::Plain, false) => (colours.card, colours.outline),
        (Weight::Plain, true) => (colours.card, colours.accent),
    };
    ui.painter().rect(rect, 10, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    let centre = rect.left_center() + vec2(MARGIN + PICTURE / 2.0, 0.0);
    picture.paint(ui, Rect::from_center_size(centre, Vec2::splat(PICTURE)));
    let at = rect.left_center() + vec2(PICTURE + 2.0 * MARGIN, -words.size().y / 2.0);
    ui.painter().galley(at, words, ink);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
