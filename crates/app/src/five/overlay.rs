//! What the coach points out on the board.

mod picture;

use bondesjakk_core::{Cell, ThreatKind};
use controller::Look;
use egui::*;

use super::layer::Layer;
use crate::art::shapes::{capsule, paint_star};
use crate::art::sprites;
use crate::theme;

impl Layer<'_> {
    /// Under the marks.
    pub fn paint_threats(&self) {
        let (sheet, size) = (self.sheet, self.sheet.lens.cell_size());
        for threat in self.derived.threats.iter().chain(&self.overlay.threat) {
            let is_four = threat.kind == ThreatKind::Four;
            let colour = if sheet.look == Look::Paper {
                sheet.colours.marks[threat.mark.index()]
            } else {
                sheet.colours.forbidden
            };
            let centre = |cell: &Cell| sheet.lens.rect(*cell).center();
            if let Some((first, last)) = threat.marks.first().zip(threat.marks.last()) {
                let radius = size * if sheet.look == Look::Paper { 0.42 } else { 0.56 };
                let outline = capsule(centre(first), centre(last), radius);
                sheet.painter.add(Shape::convex_polygon(
                    outline,
                    colour.gamma_multiply(if is_four { 0.26 } else { 0.12 }),
                    Stroke::NONE,
                ));
            }
            for square in &threat.squares {
                let fill = if is_four { colour } else { Color32::TRANSPARENT };
                let diamond = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                    .map(|corner| centre(square) + corner * size * 0.19);
                sheet.painter.add(Shape::convex_polygon(
                    diamond.into(),
                    fill,
                    Stroke::new(1.8, colour),
                ));
            }
        }
    }

    /// Under the marks.
    pub fn paint_shape(&self) {
        self.paint_frames(&self.overlay.shape);
    }

    pub fn paint_frames(&self, cells: &[Cell]) {
        let sheet = self.sheet;
        let colour = sheet.colours.cursor;
        for &cell in cells {
            let square =
                sheet.lens.rect(cell).shrink(if sheet.look == Look::Paper { 2.0 } else { 0.0 });
            let edge = Stroke::new(1.5, colour.gamma_multiply(0.8));
            sheet.painter.rect(
                square,
                square.width() * 0.2,
                colour.gamma_multiply(0.2),
                edge,
                StrokeKind::Inside,
            );
        }
    }

    pub fn paint_overlay(&self) {
        let (sheet, size, overlay) = (self.sheet, self.sheet.lens.cell_size(), self.overlay);
        let font = theme::bold((size * 0.42).floor().max(8.0));
        if let Some((first, cells)) = &overlay.line {
            for (&cell, number) in cells.iter().zip(1..) {
                let (mark, rect) = (
                    if number % 2 == 1 { *first } else { first.opponent() },
                    sheet.lens.rect(cell),
                );
                let (strength, ink) =
                    if sheet.look == Look::Paper { (0.22, mark) } else { (0.62, mark.opponent()) };
                // A missed win may run through the square that was played instead.
                if self.position().board().get(cell).is_some() {
                    sheet.painter.circle_filled(rect.center(), size * 0.34, sheet.colours.ground);
                }
                sheet.painter.image(
                    self.texture(),
                    rect,
                    sprites::uv(mark),
                    Color32::WHITE.gamma_multiply(strength),
                );
                sheet.painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    number,
                    font.clone(),
                    sheet.colours.marks[ink.index()],
                );
            }
        }
        let on_tag =
            if sheet.colours.cursor.intensity() > 0.5 { Color32::BLACK } else { Color32::WHITE };
        for (cell, text) in &overlay.tags {
            let centre = sheet.lens.rect(*cell).center();
            let strength = if *text == overlay.tags[0].1 { 1.0 } else { 0.7 };
            sheet.painter.circle_filled(
                centre,
                size * 0.44,
                sheet.colours.ground.lerp_to_gamma(sheet.colours.cursor, strength),
            );
            sheet.painter.text(
                centre,
                Align2::CENTER_CENTER,
                text,
                theme::bold(
                    (size * if text.chars().count() > 3 { 0.28 } else { 0.36 }).floor().max(8.0),
                ),
                on_tag,
            );
        }
        if let Some(cell) = overlay.star {
            let square = sheet.lens.rect(cell);
            // A numbered ghost on the same square stays in view.
            if overlay.line.as_ref().is_some_and(|(_, line)| line.contains(&cell)) {
                paint_star(&sheet.painter, square.right_top() + vec2(-0.1, 0.1) * size, size * 0.3);
            } else {
                paint_star(&sheet.painter, square.center(), size * 0.42);
            }
        }
    }
}
