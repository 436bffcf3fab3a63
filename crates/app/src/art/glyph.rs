use egui::{Painter, Pos2, Stroke, Vec2};

/// Strokes in a square from -1 to 1.
pub type Glyph = &'static [&'static [[f32; 2]]];

pub fn paint_glyph(painter: &Painter, glyph: Glyph, centre: Pos2, radius: f32, stroke: Stroke) {
    for points in glyph {
        painter.line(
            points.iter().map(|&point| centre + Vec2::from(point) * radius).collect(),
            stroke,
        );
    }
}
