//! The board as a diagram, for Explore: flat colours, each with a symbol.

use egui::*;
use swamp_board::{Area, Areas, Board, Colour, Place};

use super::glyph::{Glyph, paint_glyph};
use super::map::Map;
use crate::theme::rgb;

pub const INK: Color32 = rgb(0x2c332f);

const TRIANGLE: Glyph = &[&[[0.0, 0.7], [-0.95, 0.7], [0.0, -0.95], [0.95, 0.7], [0.0, 0.7]]];
const CROSS: Glyph = &[&[[-0.95, 0.0], [0.95, 0.0]], &[[0.0, -0.95], [0.0, 0.95]]];
const REEDS: Glyph =
    &[&[[0.0, 0.9], [0.0, -1.0]], &[[-0.45, 0.9], [-0.95, -0.4]], &[[0.45, 0.9], [0.95, -0.4]]];

fn fill(colour: Colour, dark: bool) -> Color32 {
    let light = rgb([0xe4796d, 0xf4d160, 0x86bd73, 0x78aee0, 0xfbf8ef][colour.index()]);
    if dark { light.lerp_to_gamma(Color32::BLACK, 0.12) } else { light }
}

fn paint_symbol(painter: &Painter, colour: Colour, centre: Pos2, radius: f32, strength: f32) {
    let stroke =
        Stroke::new((radius * 0.24).max(1.0), fill(colour, false).lerp_to_gamma(INK, strength));
    match colour {
        Colour::Red => paint_glyph(painter, TRIANGLE, centre, radius, stroke),
        Colour::Yellow => paint_glyph(painter, CROSS, centre, radius, stroke),
        Colour::Green => paint_glyph(painter, REEDS, centre, radius, stroke),
        Colour::White => _ = painter.circle_stroke(centre, radius * 0.7, stroke),
        Colour::Blue => {
            for y in [-0.42, 0.42] {
                let wave = (-8..=8)
                    .map(|step| step as f32 / 8.0)
                    .map(|x| centre + vec2(x, y + 0.2 * (x * 5.0).sin()) * radius);
                painter.line(wave.collect(), stroke);
            }
        }
    }
}

/// If any areas are `lit`, the others fade.
pub fn paint(map: &Map, board: &Board, lit: Areas) {
    let fog = if map.dark { rgb(0x2a2e33) } else { rgb(0x9a9a90) };
    let is_faded = |area| !lit.is_empty() && !lit.contains(area);
    paint_areas(map, board, |area| {
        let colour = fill(board.colour(area), map.dark);
        if is_faded(area) { colour.lerp_to_gamma(fog, 0.55) } else { colour }
    });
    for area in Area::all() {
        let (at, strength) = (map.middle(board, area), if is_faded(area) { 0.8 } else { 0.55 });
        paint_symbol(&map.painter, board.colour(area), at, 0.13 * map.scale, strength);
    }
}

pub fn paint_areas(map: &Map, board: &Board, fill: impl Fn(Area) -> Color32) {
    for area in Area::all() {
        map.painter.add(Shape::convex_polygon(
            map.polygon(board, area),
            fill(area),
            Stroke::new((0.018 * map.scale).max(0.5), INK.gamma_multiply(0.7)),
        ));
    }
    for place in Place::ALL {
        map.painter.add(Shape::closed_line(
            map.outline(place),
            Stroke::new((0.05 * map.scale).max(0.8), INK),
        ));
    }
}

/// A colour with its symbol, to choose from.
pub fn paint_swatch(painter: &Painter, rect: Rect, colour: Colour) {
    let face = fill(colour, false);
    let edge = Stroke::new(1.5, face.lerp_to_gamma(Color32::from_gray(110), 0.6));
    painter.rect(rect, rect.width() * 0.2, face, edge, StrokeKind::Inside);
    paint_symbol(painter, colour, rect.center(), rect.width() * 0.24, 0.85);
}
