//! What the record has to say about squares: its labels, and the moves that come next.

use bondesjakk_core::{Cell, Mark, parse_cell};
use bondesjakk_formats::Shape as Figure;
use controller::Look;
use egui::*;

use super::layer::Layer;
use crate::theme;

const MOST_LABELS: usize = 2000;
const MOST_LETTERS: usize = 5;
const SMALLEST_FONT: f32 = 7.0;

impl Layer<'_> {
    pub fn labels(&self) -> impl Iterator<Item = (Cell, &str)> {
        let count = if self.overlay.hides_labels { 0 } else { MOST_LABELS };
        let labels = self.game.record().label_texts(self.game.current()).take(count);
        // Some files have lost their labels' letters to a wrong encoding before they came here.
        let labels = labels.filter(|(_, text)| !text.contains(char::REPLACEMENT_CHARACTER));
        labels.filter_map(|(place, text)| Some((parse_cell(place, self.sheet.size)?, text)))
    }

    pub fn paint_labels(&self) {
        let (sheet, size) = (self.sheet, self.sheet.lens.cell_size());
        // A label of accents alone would leave an empty frame.
        let has_width = |text: &str| {
            let start = text.chars().take(MOST_LETTERS).collect();
            sheet.painter.layout_no_wrap(start, theme::bold(14.0), Color32::WHITE).size().x >= 1.0
        };
        let labels = self.labels().filter(|&(cell, _)| sheet.lens.visible().contains(cell));
        let labels: Vec<_> = labels.filter(|&(_, text)| has_width(text)).collect();
        let next = self.position().to_move();
        let ink = sheet.colours.marks[next.index()];
        let rim = Stroke::new(1.0, if sheet.look == Look::Wood { sheet.colours.line } else { ink });
        for &cell in &self.overlay.transposing {
            sheet.painter.circle_stroke(
                sheet.lens.rect(cell).center(),
                size * 0.13,
                Stroke::new(1.8, ink),
            );
        }
        for (index, &cell) in self.overlay.continuations.iter().enumerate() {
            if labels.iter().all(|&(labelled, _)| labelled != cell) {
                let radius = size * if index == 0 { 0.19 } else { 0.13 };
                sheet.painter.circle(sheet.lens.rect(cell).center(), radius, ink, rim);
            }
        }
        for &(cell, text) in &labels {
            self.paint_label(cell, text);
        }
        self.paint_values(|cell| labels.iter().any(|&(labelled, _)| labelled == cell));
    }

    fn paint_label(&self, cell: Cell, text: &str) {
        let (sheet, size) = (self.sheet, self.sheet.lens.cell_size());
        let (square, mark) = (sheet.lens.rect(cell), self.position().board().get(cell));
        let plain = match sheet.look {
            Look::Paper => sheet
                .colours
                .label
                .lerp_to_gamma(if sheet.dark { Color32::WHITE } else { Color32::BLACK }, 0.7),
            Look::Wood => sheet.colours.marks[Mark::X.index()],
        };
        let ink = match (mark, sheet.look) {
            (Some(mark), Look::Wood) => sheet.colours.marks[mark.opponent().index()],
            (Some(_), Look::Paper) => {
                sheet.painter.circle_filled(
                    square.center(),
                    size * 0.27,
                    sheet.colours.ground.gamma_multiply(0.85),
                );
                plain
            }
            (None, _) => {
                self.paint_plate(square, self.overlay.continuations.contains(&cell));
                plain
            }
        };
        match Figure::from_text(text) {
            Some(figure) => paint_figure(
                &sheet.painter,
                figure,
                square.center(),
                size * 0.22,
                Stroke::new((size * 0.06).max(1.4), ink),
            ),
            None => paint_fitted(&sheet.painter, text, square, ink),
        }
    }

    /// Hides the lines behind a label, and has the colour of the side to move if the record goes on there.
    fn paint_plate(&self, square: Rect, is_continuation: bool) {
        let sheet = self.sheet;
        let plate = square.shrink(square.width() * 0.06);
        let corner = square.width() * 0.25;
        sheet.painter.rect_filled(plate, corner, sheet.colours.ground);
        if is_continuation {
            let ink = sheet.colours.marks[self.position().to_move().index()];
            let edge = Stroke::new(1.2, ink.gamma_multiply(0.75));
            sheet.painter.rect(plate, corner, ink.gamma_multiply(0.13), edge, StrokeKind::Inside);
        }
    }
}

fn paint_fitted(painter: &Painter, text: &str, square: Rect, ink: Color32) {
    let text: String = locale::one_line(text).chars().take(MOST_LETTERS).collect();
    let lay_out = |points: f32| {
        painter.layout_no_wrap(text.clone(), theme::bold(points.floor().max(SMALLEST_FONT)), ink)
    };
    let largest = square.width() * 0.46;
    let fitting = square.width() * 0.82 / lay_out(largest).size().x.max(1.0);
    let galley = lay_out(largest * fitting.min(1.0));
    painter.galley(square.center() - galley.size() / 2.0, galley, ink);
}

fn paint_figure(painter: &Painter, figure: Figure, centre: Pos2, radius: f32, stroke: Stroke) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    match figure {
        Figure::Triangle => painter
            .add(Shape::closed_line(vec![at(0.0, -1.1), at(1.0, 0.65), at(-1.0, 0.65)], stroke)),
        Figure::Square => painter.rect_stroke(
            Rect::from_two_pos(at(-0.85, -0.85), at(0.85, 0.85)),
            0,
            stroke,
            StrokeKind::Middle,
        ),
        Figure::Circle => painter.circle_stroke(centre, radius, stroke),
        Figure::Cross => {
            painter.line_segment([at(-0.8, -0.8), at(0.8, 0.8)], stroke);
            painter.line_segment([at(-0.8, 0.8), at(0.8, -0.8)], stroke)
        }
    };
}
