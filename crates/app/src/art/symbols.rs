//! Colours, each with a symbol, and players, each with a shape, so that nothing rests on hue alone.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::*;
use swamp_board::Colour;
use swamp_game::Die;

use super::glyph::{Glyph, paint_glyph};
use crate::theme::rgb;

pub const INK: Color32 = rgb(0x2c332f);
pub const SEATS: [Color32; 3] = [rgb(0x7a3db8), rgb(0xd9690b), rgb(0x0b7d85)];

const TRIANGLE: Glyph = &[&[[0.0, 0.7], [-0.95, 0.7], [0.0, -0.95], [0.95, 0.7], [0.0, 0.7]]];
const CROSS: Glyph = &[&[[-0.95, 0.0], [0.95, 0.0]], &[[0.0, -0.95], [0.0, 0.95]]];
const REEDS: Glyph =
    &[&[[0.0, 0.9], [0.0, -1.0]], &[[-0.45, 0.9], [-0.95, -0.4]], &[[0.45, 0.9], [0.95, -0.4]]];

pub fn fill(colour: Colour, dark: bool) -> Color32 {
    let light = rgb([0xe4796d, 0xf4d160, 0x86bd73, 0x78aee0, 0xfbf8ef][colour.index()]);
    if dark { light.lerp_to_gamma(Color32::BLACK, 0.12) } else { light }
}

pub fn paint_symbol(painter: &Painter, colour: Colour, centre: Pos2, radius: f32, strength: f32) {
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

pub fn paint_die(painter: &Painter, rect: Rect, die: Die) {
    let (centre, size) = (rect.center(), rect.width());
    let face = if let Die::Colour(colour) = die { fill(colour, false) } else { rgb(0x3d4450) };
    painter.rect(
        rect,
        size * 0.2,
        face,
        Stroke::new(1.5, face.lerp_to_gamma(Color32::from_gray(110), 0.6)),
        StrokeKind::Inside,
    );
    let Die::Colour(colour) = die else {
        // A star with a point of each colour.
        for (colour, index) in Colour::ALL.into_iter().zip(0..) {
            let point = |turn: f32, reach: f32| {
                centre + Vec2::angled((index as f32 + turn) * TAU / 5.0 - FRAC_PI_2) * reach * size
            };
            painter.add(Shape::convex_polygon(
                vec![centre, point(-0.5, 0.16), point(0.0, 0.36), point(0.5, 0.16)],
                fill(colour, false),
                Stroke::NONE,
            ));
        }
        return;
    };
    paint_symbol(painter, colour, centre, size * 0.24, 0.85);
}

/// A disc, a square or a triangle, with round corners.
pub fn piece_outline(seat: usize, centre: Pos2, radius: f32) -> Vec<Pos2> {
    let (corners, spread, rounding) = [(4, 0.0, 1.0), (4, 0.74, 0.38), (3, 0.74, 0.42)][seat];
    let arc = TAU / corners as f32;
    let corner = |index: usize| {
        let facing = index as f32 * arc + if corners == 3 { -FRAC_PI_2 } else { arc / 2.0 };
        (0..8).map(move |step| {
            centre
                + (Vec2::angled(facing) * spread
                    + Vec2::angled(facing + ((step as f32 + 0.5) / 8.0 - 0.5) * arc) * rounding)
                    * radius
        })
    };
    (0..corners).flat_map(corner).collect()
}

pub fn paint_piece(painter: &Painter, seat: usize, centre: Pos2, radius: f32) {
    let shape = |offset: f32, size: f32, fill| {
        Shape::convex_polygon(
            piece_outline(seat, centre + vec2(0.0, offset * radius), size * radius),
            fill,
            Stroke::NONE,
        )
    };
    painter.extend([
        shape(0.14, 1.06, Color32::from_black_alpha(70)),
        shape(0.0, 1.0, Color32::WHITE),
        shape(0.0, 0.84, SEATS[seat]),
        shape(-0.03, 0.42, SEATS[seat].lerp_to_gamma(Color32::WHITE, 0.28)),
    ]);
}

pub fn paint_flag(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    painter.line_segment([at(-0.6, -0.95), at(-0.6, 0.95)], Stroke::new(0.2 * radius, colour));
    let cloth = vec![at(-0.6, -0.95), at(0.9, -0.35), at(-0.6, 0.25)];
    painter.add(Shape::convex_polygon(cloth, colour, Stroke::NONE));
}
