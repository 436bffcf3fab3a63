//! The stars that a lesson gives, and the burst of them that celebrates.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use egui::emath::easing;
use egui::*;

use super::avatar;
use super::shapes::GOLD;
use crate::theme::rgb;

pub const BURST_SECONDS: f32 = 1.1;
const BURST_STARS: u8 = 18;

/// A plump star with round points, turned by `tilt` radians.
fn outline(centre: Pos2, radius: f32, tilt: f32) -> Vec<Pos2> {
    let corner = |index: usize| {
        let reach = if index.is_multiple_of(2) { 1.14 } else { 0.55 };
        centre + radius * reach * Vec2::angled(index as f32 * PI / 5.0 - FRAC_PI_2 + tilt)
    };
    let rounded = |index: usize| {
        let tip = corner(index);
        let [from, to] = [index + 9, index + 1].map(|beside| tip.lerp(corner(beside), 0.3));
        [0.0, 0.25, 0.5, 0.75, 1.0].map(|t| from.lerp(tip, t).lerp(tip.lerp(to, t), t))
    };
    (0..10).flat_map(rounded).collect()
}

fn paint(painter: &Painter, centre: Pos2, points: Vec<Pos2>, fill: Color32, edge: Stroke) {
    let mut body = Mesh::default();
    body.colored_vertex(centre, fill);
    let count = points.len() as u32;
    for (&point, index) in points.iter().zip(0..) {
        body.colored_vertex(point, fill);
        body.add_triangle(0, index + 1, (index + 1) % count + 1);
    }
    painter.add(body);
    painter.add(Shape::closed_line(points, edge));
}

pub fn paint_earned(painter: &Painter, centre: Pos2, radius: f32, tilt: f32) {
    let edge = Stroke::new((radius * 0.11).max(1.3), rgb(0x8a5410));
    paint(painter, centre, outline(centre, radius, tilt), GOLD, edge);
    painter.circle_filled(centre + vec2(-0.2, -0.2) * radius, radius * 0.14, rgb(0xfff3c4));
}

/// The place of a star that is still to be earned.
pub fn paint_empty(painter: &Painter, centre: Pos2, radius: f32, tilt: f32, is_dark: bool) {
    let [fill, edge] = if is_dark { [0x39424a, 0x7c8790] } else { [0xf1ecdd, 0xa39a80] }.map(rgb);
    let edge = Stroke::new((radius * 0.08).max(1.2), edge);
    paint(painter, centre, outline(centre, radius, tilt), fill, edge);
}

/// The size of something that has popped up `seconds` ago: a little too large at first, and then 1.
pub fn pop(seconds: f32) -> f32 {
    easing::back_out((seconds / 0.4).clamp(0.0, 1.0))
}

/// Stars that fly out to `reach` points from `centre`, and fade.
pub fn paint_burst(painter: &Painter, centre: Pos2, reach: f32, seconds: f32) {
    let part = seconds / BURST_SECONDS;
    if !(0.0..1.0).contains(&part) {
        return;
    }
    for index in 0..BURST_STARS {
        let (far, size) = [(1.0, 0.085), (0.62, 0.06), (0.82, 0.045)][usize::from(index % 3)];
        let heading = Vec2::angled(f32::from(index) * TAU / f32::from(BURST_STARS) + 0.2);
        let sunk = vec2(0.0, 0.15 * part * part);
        let at = centre + (heading * far * easing::cubic_out(part) + sunk) * reach;
        let radius = reach * size * (4.0 * (1.0 - part)).min(1.0);
        let fill = match index % 3 {
            0 => GOLD,
            _ => avatar::fill(index).lerp_to_gamma(Color32::WHITE, 0.25),
        };
        let points = outline(at, radius, 3.0 * part + f32::from(index));
        paint(painter, at, points, fill, Stroke::new(1.0, fill));
    }
}
