//! The coach's face, and what it says.

use coach::farm::{Animal, Mood};
use egui::*;

use crate::art::animals::portrait;
use crate::art::svg::Paint;
use crate::theme::{self, palette};
use crate::widgets::{self, Weight};

const FACE: f32 = 120.0;
/// In a window lower than this the face is small and stands beside the words.
const LOW: f32 = 560.0;
const SMALL_FACE: f32 = 44.0;
/// The words have this much room whatever they are, so that the buttons below stay put.
const WORDS_HEIGHT: f32 = 84.0;

pub struct Speech {
    pub mood: Mood,
    pub headline: String,
    pub line: String,
}

pub fn say(ui: &mut Ui, speech: &Speech) {
    let face = portrait(Animal::Owl, speech.mood);
    let headline = |ui: &Ui, size| {
        let text = RichText::new(&speech.headline).font(theme::bold(size));
        Label::new(text.color(palette(ui.visuals()).accent)).wrap()
    };
    let line = |size| Label::new(RichText::new(&speech.line).size(size)).wrap();
    if ui.ctx().content_rect().height() < LOW {
        ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(Vec2::splat(SMALL_FACE));
            face.paint(ui, rect);
            ui.add(headline(ui, 16.0));
        });
        ui.add(line(14.0));
        return;
    }
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), FACE));
    face.paint(ui, Rect::from_center_size(row.center(), Vec2::splat(FACE)));
    widgets::callout(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.set_min_height(WORDS_HEIGHT);
            ui.add(headline(ui, 22.0));
            ui.add(line(18.0));
        });
    });
}

pub fn button(ui: &mut Ui, text: &str) -> Response {
    widgets::big_button(ui, portrait(Animal::Owl, Mood::Calm), text, Weight::Plain)
}
