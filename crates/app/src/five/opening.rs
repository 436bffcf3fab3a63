//! What the opening shows on the board: the zone, and the offers.

use bondesjakk_core::{Mark, Region};
use club::{Stage, Zone};
use controller::Look;
use egui::*;

use super::layer::Layer;
use crate::art::sprites;
use crate::theme;

impl Layer<'_> {
    /// Shades where the mark may go, or where it may not if that is the smaller part.
    pub fn paint_zone(&self) {
        let sheet = self.sheet;
        let (reach, colour) = match self.game.position().stage() {
            Some(Stage::Place { zone: Zone::Within(reach), .. }) => (reach, sheet.colours.cursor),
            Some(Stage::Place { zone: Zone::AtLeast(distance), .. }) => {
                (distance - 1, sheet.colours.forbidden)
            }
            _ => return,
        };
        let centre = sheet.size.centre();
        let rect = sheet.lens.region_rect(Region { min: centre, max: centre }.grown(reach.into()));
        sheet.painter.rect(
            rect,
            3,
            colour.gamma_multiply(0.14),
            Stroke::new(2.0, colour),
            StrokeKind::Inside,
        );
    }

    /// Faint marks in frames, with letters so that they are not taken for numbered moves.
    pub fn paint_offers(&self) {
        let sheet = self.sheet;
        let size = sheet.lens.cell_size();
        let (strength, ink) = match sheet.look {
            Look::Paper => (0.25, sheet.colours.marks[Mark::X.index()]),
            Look::Wood => (0.6, sheet.colours.marks[Mark::O.index()]),
        };
        let offers = self.game.position().offers().iter().chain(&self.overlay.offers);
        for (&cell, letter) in offers.zip('A'..) {
            let rect = sheet.lens.rect(cell);
            let tint = Color32::WHITE.gamma_multiply(strength);
            sheet.painter.image(self.texture(), rect, sprites::uv(Mark::X), tint);
            let frame = Stroke::new((size * 0.05).max(1.5), sheet.colours.cursor);
            sheet.painter.rect_stroke(
                rect.shrink(size * 0.06),
                size * 0.2,
                frame,
                StrokeKind::Inside,
            );
            let font = theme::bold((size * 0.45).floor().max(8.0));
            sheet.painter.text(rect.center(), Align2::CENTER_CENTER, letter, font, ink);
        }
    }
}
