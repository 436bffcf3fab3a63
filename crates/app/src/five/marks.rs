//! The marks, and all that points something out among them.

use bondesjakk_core::{Cell, Mark, Outcome};
use controller::Look;
use egui::emath::easing;
use egui::*;

use super::layer::{Layer, last_cell};
use crate::art::shapes::{capsule, paint_no_entry};
use crate::art::sprites;
use crate::theme;

const LANDING_SECONDS: f32 = 0.14;
pub const ANIMATION_SECONDS: f32 = 0.4;
/// Below this many points a square, marks are plain dots.
const SMALLEST_DRAWN: f32 = 6.0;
const DOT_SIZE: f32 = 3.0;
const SMALLEST_FONT: f32 = 9.0;

impl Layer<'_> {
    pub fn paint(&self, seconds: f32, cursor: Option<Cell>, ghost: Option<(Cell, Mark)>) {
        match &self.overlay.picture {
            Some(picture) => self.paint_picture(picture),
            None => self.paint_position(seconds, cursor, ghost),
        }
        self.paint_gestures();
    }

    fn paint_position(&self, seconds: f32, cursor: Option<Cell>, ghost: Option<(Cell, Mark)>) {
        let (sheet, lens) = (self.sheet, &self.sheet.lens);
        let last = last_cell(self.game).filter(|&cell| lens.visible().contains(cell));
        let landed = easing::cubic_out((seconds / LANDING_SECONDS).min(1.0));
        if lens.cell_size() < SMALLEST_DRAWN {
            self.dots();
            if let Some(cell) = last {
                sheet.painter.circle_stroke(
                    lens.rect(cell).center(),
                    8.0,
                    Stroke::new(2.0, sheet.colours.cursor),
                );
            }
            return;
        }
        if let (Some(cell), Look::Paper) = (last, sheet.look) {
            let mut square = lens.rect(cell);
            square.min += Vec2::splat(lens.pixel());
            sheet.painter.rect_filled(
                square,
                0,
                sheet.colours.highlight.gamma_multiply(0.4 * landed),
            );
        }
        let numbered = self.number_size().is_some();
        self.paint_threats();
        self.paint_shape();
        self.winning_row(seconds);
        self.foul();
        self.sprites(last, landed, numbered);
        if let (Some(cell), Look::Wood) = (last, sheet.look) {
            let (centre, size) = (lens.rect(cell).center(), lens.cell_size());
            match numbered {
                true => sheet.painter.circle_stroke(
                    centre,
                    size * 0.42,
                    Stroke::new(size * 0.07, sheet.colours.highlight),
                ),
                false => sheet.painter.circle_filled(
                    centre,
                    size * 0.11 * landed,
                    sheet.colours.highlight,
                ),
            };
        }
        self.numbers();
        self.forbidden();
        self.paint_offers();
        self.paint_labels();
        self.paint_overlay();
        if let Some((cell, mark)) = ghost {
            self.ghost(cell, mark);
        }
        if let Some(cell) = cursor {
            sheet.painter.rect_stroke(
                lens.rect(cell),
                3,
                Stroke::new(2.5, sheet.colours.cursor),
                StrokeKind::Middle,
            );
        }
    }

    fn visible_marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.position().board().marks_in(self.sheet.lens.visible())
    }

    fn sprites(&self, last: Option<Cell>, landed: f32, numbered: bool) {
        let sheet = self.sheet;
        // A number cannot be read on top of a cross in full ink.
        let ink = if numbered && sheet.look == Look::Paper { 0.2 } else { 1.0 };
        let mut mesh = Mesh::with_texture(self.texture());
        for (cell, mark) in self.visible_marks() {
            let shown = if Some(cell) == last { landed } else { 1.0 };
            let rect = sheet.lens.rect(cell).scale_from_center(1.0 + 0.35 * (1.0 - shown));
            mesh.add_rect_with_uv(
                rect,
                sprites::uv(mark),
                Color32::WHITE.gamma_multiply(ink * shown),
            );
        }
        sheet.painter.add(mesh);
    }

    /// Marks that fall on the same dot are drawn once, so the cost is bounded by the window.
    fn dots(&self) {
        let (sheet, lens) = (self.sheet, &self.sheet.lens);
        let (viewport, size) = (lens.viewport, lens.cell_size().max(DOT_SIZE));
        let columns = (viewport.width() / DOT_SIZE) as usize + 2;
        let mut taken = vec![false; columns * ((viewport.height() / DOT_SIZE) as usize + 2)];
        let mut mesh = Mesh::default();
        self.visible_marks().for_each(|(cell, mark)| {
            let at = lens.to_screen(f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5);
            let place = (at - viewport.min) / DOT_SIZE;
            if let Some(taken @ false) =
                taken.get_mut(place.y as usize * columns + place.x as usize)
            {
                *taken = true;
                mesh.add_colored_rect(
                    Rect::from_center_size(at, Vec2::splat(size)),
                    sheet.colours.marks[mark.index()],
                );
            }
        });
        sheet.painter.add(mesh);
    }

    /// The font size at which the longest number fits, if that can be read.
    fn number_size(&self) -> Option<f32> {
        // Ghost marks count from 1 too, and two sets of numbers would be mistaken for each other.
        if self.overlay.line.as_ref().is_some_and(|(_, line)| !line.is_empty()) {
            return None;
        }
        let digits = self.derived.numbers.len().checked_ilog10()? + 1;
        let size = (self.sheet.lens.cell_size() * (1.2 / digits as f32).min(0.46)).floor();
        (size >= SMALLEST_FONT).then_some(size)
    }

    fn numbers(&self) {
        let Some(size) = self.number_size() else { return };
        let sheet = self.sheet;
        for (cell, mark) in self.visible_marks() {
            let Some(number) = self.derived.numbers.get(&cell) else { continue };
            let ink = if sheet.look == Look::Paper { mark } else { mark.opponent() };
            let centre = sheet.lens.rect(cell).center();
            sheet.painter.text(
                centre,
                Align2::CENTER_CENTER,
                number,
                theme::bold(size),
                sheet.colours.marks[ink.index()],
            );
        }
    }

    fn winning_row(&self, seconds: f32) {
        let Some(Outcome::Won(mark, row)) = self.position().outcome() else { return };
        let (sheet, lens) = (self.sheet, &self.sheet.lens);
        if !lens.visible().grown(12).contains(row.from) {
            return;
        }
        let (from, to) = (lens.rect(row.from).center(), lens.rect(row.to).center());
        let drawn = easing::cubic_out((seconds / ANIMATION_SECONDS).min(1.0));
        let radius = lens.cell_size() * if sheet.look == Look::Paper { 0.46 } else { 0.56 };
        let outline = capsule(from, from.lerp(to, drawn), radius);
        let colour = if sheet.look == Look::Paper {
            sheet.colours.marks[mark.index()]
        } else {
            sheet.colours.highlight
        };
        let stroke = Stroke::new((lens.cell_size() * 0.07).max(1.5), colour);
        sheet.painter.add(Shape::convex_polygon(outline, colour.gamma_multiply(0.12), stroke));
    }

    fn foul(&self) {
        let Some(Outcome::Fouled(cell, _)) = self.position().outcome() else { return };
        let colour = self.sheet.colours.forbidden;
        let radius = self.sheet.lens.cell_size() * 0.62;
        let centre = self.sheet.lens.rect(cell).center();
        self.sheet.painter.circle(
            centre,
            radius,
            colour.gamma_multiply(0.15),
            Stroke::new(2.5, colour),
        );
    }

    fn forbidden(&self) {
        let sheet = self.sheet;
        for &cell in &self.derived.forbidden {
            let centre = sheet.lens.rect(cell).center();
            paint_no_entry(&sheet.painter, centre, sheet.lens.cell_size() * 0.2, &sheet.colours);
        }
    }

    fn ghost(&self, cell: Cell, mark: Mark) {
        let lens = &self.sheet.lens;
        if lens.is_playable() {
            let tint = Color32::WHITE.gamma_multiply(0.38);
            self.sheet.painter.image(self.texture(), lens.rect(cell), sprites::uv(mark), tint);
        }
    }
}
