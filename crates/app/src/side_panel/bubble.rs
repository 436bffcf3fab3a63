//! What an animal says.

use egui::accesskit::Live;
use egui::*;
use locale::args;

use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets::announce;

/// With its tail towards a portrait on the left. It fills the height of two lines even when empty.
pub fn show(ui: &mut Ui, scene: &Scene, name: &str, words: Option<String>) {
    const PADDING: Vec2 = vec2(8.0, 5.0);
    const TWO_LINES: f32 = 44.0;
    let (colours, width) = (palette(ui.visuals()), ui.available_width());
    let spoken =
        words.as_ref().map(|words| scene.texts.says_spoken(args::SaysSpoken { name, words }));
    announce(ui, "saying", ui.max_rect(), &spoken.unwrap_or_default(), Live::Polite);
    let font = FontId::proportional(13.5);
    let words =
        words.map(|words| ui.painter().layout(words, font, colours.text, width - 2.0 * PADDING.x));
    let size = words.as_ref().map_or(Vec2::ZERO, |words| words.size() + 2.0 * PADDING);
    let (_, room) = ui.allocate_space(vec2(width, size.y.max(TWO_LINES)));
    let Some(words) = words else { return };
    let bubble = Rect::from_min_size(room.min, size);
    let tail =
        [vec2(1.0, 7.0), vec2(1.0, 19.0), vec2(-8.0, 15.0)].map(|offset| bubble.min + offset);
    ui.painter().add(Shape::convex_polygon(tail.into(), colours.sky_wash, Stroke::NONE));
    ui.painter().rect_filled(bubble, 10, colours.sky_wash);
    ui.painter().galley(bubble.min + PADDING, words, colours.text);
}
