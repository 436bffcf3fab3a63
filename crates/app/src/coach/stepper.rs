//! A forced line, shown on request and one move at a time.

use bondesjakk_core::{Cell, Mark};
use egui::*;
use locale::args;

use crate::art::icons::ON;
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

pub const BACK: Glyph = &[&[[0.4, -0.8], [-0.4, 0.0], [0.4, 0.8]]];

#[derive(Default)]
pub struct Stepper {
    shown: usize,
}

impl Stepper {
    /// Gives the part of `line` to draw, if any.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        first: Mark,
        line: &[Cell],
    ) -> Option<(Mark, Vec<Cell>)> {
        let texts = scene.texts;
        self.shown = self.shown.min(line.len());
        widgets::wrapped_row(ui, |ui| {
            // One button for both, so that it keeps the keyboard.
            let label =
                if self.shown == 0 { texts.action_show_line() } else { texts.action_hide_line() };
            if ui.add_enabled(!line.is_empty(), Button::new(label)).clicked() {
                self.shown = usize::from(self.shown == 0);
            }
            if self.shown == 0 {
                return;
            }
            if widgets::icon_button(ui, BACK, texts.action_line_back()).clicked() {
                self.shown = (self.shown - 1).max(1);
            }
            if widgets::icon_button(ui, ON, texts.action_line_on()).clicked() {
                self.shown = (self.shown + 1).min(line.len());
            }
            widgets::note(
                ui,
                texts.line_step(args::LineStep { step: self.shown, steps: line.len() }),
            );
        });
        (self.shown > 0).then(|| (first, line[..self.shown].to_vec()))
    }
}
