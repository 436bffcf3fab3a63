//! The animal that sets the task and cheers, with its few words.

use std::f32::consts::TAU;

use coach::farm::{Animal, Mood};
use egui::*;

use crate::art::animals::portrait;
use crate::art::hand;
use crate::art::svg::Paint;
use crate::theme::{self, palette};

const HOP_SECONDS: f32 = 0.9;
const TAIL: f32 = 9.0;

/// How far above its place an animal is that began to hop `seconds` ago, as a share of its size.
pub fn hop(seconds: f32) -> f32 {
    0.12 * (TAU * (seconds / HOP_SECONDS).min(1.0)).sin().abs()
}

/// A hand on the button that leads on, which began to tap `seconds` ago.
pub fn point_at(ui: &Ui, button: &Response, seconds: f32) {
    if ui.is_rect_visible(button.rect) {
        hand::paint_tapping(ui, button.rect.right_center() - vec2(32.0, 10.0), 42.0, seconds);
    }
}

/// A speech bubble above the animal, or beside it in a low window. Its height does not follow short words, so that the buttons stay put.
pub fn show(ui: &mut Ui, animal: Animal, mood: Mood, words: &str, lifted: f32) {
    let (colours, width) = (palette(ui.visuals()), ui.available_width());
    let is_tall = ui.ctx().content_rect().height() >= 600.0;
    let size = if is_tall { 112.0 } else { (width * 0.3).min(72.0).floor() };
    let bubble_width = if is_tall { width } else { width - size - TAIL };
    let font = theme::bold(if is_tall {
        20.0
    } else if bubble_width > 150.0 {
        16.0
    } else {
        14.0
    });
    let mut job = text::LayoutJob::simple(words.into(), font, colours.text, bubble_width - 14.0);
    job.halign = Align::Center;
    let galley = ui.painter().layout_job(job);
    let bubble_size = vec2(bubble_width, (galley.size().y + 12.0).max(64.0));
    let height = if is_tall { bubble_size.y + TAIL + size } else { bubble_size.y.max(size) };
    let (rect, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());

    let (bubble, face, towards) = if is_tall {
        (Align2::CENTER_TOP, Align2::CENTER_BOTTOM, Vec2::DOWN)
    } else {
        (Align2::RIGHT_CENTER, Align2::LEFT_CENTER, Vec2::LEFT)
    };
    let bubble = bubble.align_size_within_rect(bubble_size, rect);
    let face = face.align_size_within_rect(Vec2::splat(size), rect);
    let (fill, edge) = match mood {
        Mood::Pleased => (colours.accent_wash, colours.accent),
        _ => (colours.card, colours.outline),
    };
    portrait(animal, mood).paint(ui, face.translate(vec2(0.0, -lifted * size)));
    ui.painter().rect(bubble, 14, fill, (2.0, edge), StrokeKind::Inside);
    let root = bubble.center() + towards * (bubble.size() / 2.0 - Vec2::splat(1.0));
    let tail =
        [root + towards.rot90() * TAIL, root + towards * TAIL, root - towards.rot90() * TAIL];
    ui.painter().add(Shape::convex_polygon(
        tail.map(|point| point - towards * 1.5).into(),
        fill,
        Stroke::NONE,
    ));
    ui.painter().line(tail.into(), (2.0, edge));
    let top = bubble.center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(top, galley, colours.text);
}
