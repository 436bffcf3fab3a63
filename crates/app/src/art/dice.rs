//! Swamp's dice. A face shows the same picture as the areas that it leads to.

use std::f32::consts::{FRAC_PI_2, TAU};

use artwork::terrain::EMBLEM;
use egui::epaint::RectShape;
use egui::*;
use swamp_board::Colour;
use swamp_game::Die;

use super::shapes::OUTLINE;
use super::svg::Paint;
use super::terrain;
use crate::theme::{self, rgb};

pub fn paint_die(painter: &Painter, rect: Rect, die: Die) {
    let Die::Colour(colour) = die else { return paint_wild(painter, rect) };
    let size = rect.width();
    painter.rect_filled(rect, size * 0.2, terrain::fill(colour));
    if let Some(texture) = terrain::drawing(colour).square_texture(painter, size / EMBLEM) {
        let part = Rect::from_center_size(pos2(0.5, 0.5), Vec2::splat(EMBLEM));
        painter
            .add(RectShape::filled(rect, size * 0.2, Color32::WHITE).with_texture(texture, part));
    }
    painter.rect_stroke(rect, size * 0.2, edge(size), StrokeKind::Inside);
}

/// One that has not been rolled.
pub fn paint_hidden(painter: &Painter, rect: Rect) {
    let size = rect.width();
    painter.rect(rect, size * 0.2, rgb(0xfff6dd), edge(size), StrokeKind::Inside);
    painter.text(rect.center(), Align2::CENTER_CENTER, "?", theme::bold(0.6 * size), OUTLINE);
}

/// Over a die that cannot be used.
pub fn paint_cross(painter: &Painter, rect: Rect) {
    let rect = rect.shrink(0.12 * rect.width());
    for (colour, width) in [(Color32::WHITE, 0.2), (rgb(0xc4281c), 0.12)] {
        let stroke = Stroke::new(width * rect.width(), colour);
        painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
        painter.line_segment([rect.right_top(), rect.left_bottom()], stroke);
    }
}

fn edge(size: f32) -> Stroke {
    Stroke::new((0.045 * size).max(1.0), OUTLINE)
}

fn paint_wild(painter: &Painter, rect: Rect) {
    let (centre, size) = (rect.center(), rect.width());
    painter.rect(rect, size * 0.2, rgb(0x3d4450), edge(size), StrokeKind::Inside);
    // A star with a point of each colour.
    for (colour, index) in Colour::ALL.into_iter().zip(0..) {
        let point = |turn: f32, reach: f32| {
            centre + Vec2::angled((index as f32 + turn) * TAU / 5.0 - FRAC_PI_2) * reach * size
        };
        painter.add(Shape::convex_polygon(
            vec![centre, point(-0.5, 0.16), point(0.0, 0.36), point(0.5, 0.16)],
            terrain::fill(colour),
            Stroke::NONE,
        ));
    }
}
