//! A picture that takes the marks' place on the board, and what points and cheers above either.

use controller::Look;
use egui::emath::easing;
use egui::*;

use crate::art::shapes::{GOLD, capsule, paint_no_entry};
use crate::art::svg::{Paint, drawing};
use crate::art::{hand, sprites, stars};
use crate::five::layer::Layer;
use crate::overlay::{Hand, Picture, PictureMark, PictureRow, Sign};
use crate::theme::{self, rgb};

const DANGER: Color32 = rgb(0xe0301e);
const NUMBER_INK: Color32 = rgb(0x2c3340);

impl Layer<'_> {
    pub fn paint_picture(&self, picture: &Picture) {
        let (sheet, size) = (self.sheet, self.sheet.lens.cell_size());
        // So that it is not taken for a position to play in.
        sheet.painter.rect_stroke(
            sheet.outline(),
            6,
            (5.0 / sheet.painter.ctx().zoom_factor(), GOLD),
            StrokeKind::Outside,
        );
        self.paint_frames(&picture.frames);
        picture.rows.iter().for_each(|row| self.picture_row(row));
        picture.marks.iter().for_each(|mark| self.picture_mark(mark));
        for &(cell, sign, grown) in &picture.signs {
            let is_taken = picture.marks.iter().any(|shown| shown.cell == cell);
            self.sign(sheet.lens.rect(cell), sign, grown, is_taken);
        }
        if picture.is_over {
            let side = (size * 1.5).clamp(32.0, 96.0);
            let corner = sheet.squares.intersect(sheet.lens.viewport).shrink(size * 0.25).max;
            let rect = Rect::from_min_max(corner - Vec2::splat(side), corner);
            drawing!("icons/next").paint_with(&sheet.painter, rect, Color32::WHITE);
        }
    }

    /// Above everything else.
    pub fn paint_gestures(&self) {
        let (lens, size) = (&self.sheet.lens, self.sheet.lens.cell_size());
        if let Some(cell) = self.overlay.wrong {
            let is_taken = self.position().board().get(cell).is_some();
            let (offset, radius) =
                if is_taken { (vec2(0.38, -0.38), 0.3) } else { (Vec2::ZERO, 0.4) };
            paint_sad_face(
                &self.sheet.painter,
                lens.rect(cell).center() + offset * size,
                radius * size,
            );
        }
        if let Some(Hand { cell, distance, strength }) = self.overlay.hand {
            let tip =
                lens.rect(cell).center() + (vec2(0.16, 0.2) + vec2(1.2, 2.0) * distance) * size;
            hand::paint(&self.sheet.painter, tip, (size * 1.35).clamp(28.0, 110.0), strength);
        }
        if let Some((cell, seconds)) = self.overlay.burst {
            stars::paint_burst(&self.sheet.painter, lens.rect(cell).center(), size * 4.0, seconds);
        }
    }

    fn picture_row(&self, row: &PictureRow) {
        let (sheet, size) = (self.sheet, self.sheet.lens.cell_size());
        let [from, to] = [row.ends.from, row.ends.to].map(|cell| sheet.lens.rect(cell).center());
        let radius = size * if sheet.look == Look::Paper { 0.48 } else { 0.58 };
        let outline = capsule(from, from.lerp(to, easing::cubic_out(row.drawn)), radius);
        let (fill, edge) = if row.is_danger {
            (DANGER.gamma_multiply(0.2), DANGER)
        } else {
            (GOLD.gamma_multiply(0.4), rgb(0xe09a00))
        };
        let stroke = Stroke::new((size * 0.07).max(1.5), edge.gamma_multiply(row.strength));
        sheet.painter.add(Shape::convex_polygon(
            outline,
            fill.gamma_multiply(row.strength),
            stroke,
        ));
    }

    fn picture_mark(&self, shown: &PictureMark) {
        let (sheet, size) = (self.sheet, self.sheet.lens.cell_size());
        let (square, landed) = (sheet.lens.rect(shown.cell), easing::cubic_out(shown.landed));
        let ink = if shown.is_ghost { 0.42 * landed } else { landed };
        let rect = square.scale_from_center(1.0 + 0.6 * (1.0 - landed));
        let tint = Color32::WHITE.gamma_multiply(ink);
        sheet.painter.image(self.texture(), rect, sprites::uv(shown.mark), tint);
        if let Some(number) = shown.number {
            // In a corner, so that it hides nothing of the mark.
            let centre = square.center() - Vec2::splat(0.34 * size);
            sheet.painter.circle(centre, 0.22 * size, Color32::WHITE, (1.0, NUMBER_INK));
            let font = theme::bold((size * 0.32).floor());
            sheet.painter.text(centre, Align2::CENTER_CENTER, number, font, NUMBER_INK);
        }
    }

    fn sign(&self, square: Rect, sign: Sign, grown: f32, is_taken: bool) {
        let (painter, centre) = (&self.sheet.painter, square.center());
        let radius = square.width() * 0.38 * easing::back_out(grown);
        let corner = centre + vec2(0.38, -0.38) * square.width();
        match sign {
            Sign::NoEntry if is_taken => {
                paint_no_entry(painter, corner, radius * 0.65, &self.sheet.colours)
            }
            Sign::NoEntry => paint_no_entry(painter, centre, radius, &self.sheet.colours),
            Sign::NoGood => paint_sad_face(painter, corner, radius * 0.8),
            Sign::Good => stars::paint_earned(painter, corner, radius * 0.7, 0.2),
        }
    }
}

/// A ring with a stroke through it would look like a nought.
fn paint_sad_face(painter: &Painter, centre: Pos2, radius: f32) {
    let ink = Stroke::new(radius * 0.13, rgb(0x2c3340));
    painter.circle(centre, radius, rgb(0xcfdcec), ink);
    for side in [-1.0, 1.0] {
        painter.circle_filled(centre + vec2(0.36 * side, -0.22) * radius, radius * 0.13, ink.color);
    }
    let mouth = (-4..=4).map(|step| step as f32 / 10.0).map(|x| vec2(x, 0.26 + 1.5 * x * x));
    painter.line(mouth.map(|offset| centre + offset * radius).collect(), ink);
}
