use std::f32::consts::PI;

use artwork::inks::Colours;
pub use artwork::palette::{GOLD, OUTLINE};
use egui::*;

use crate::theme::rgb;

/// The outline round a row, with round ends.
pub fn capsule(from: Pos2, to: Pos2, radius: f32) -> Vec<Pos2> {
    let cap = |centre: Pos2, facing: f32| {
        (-8..=8).map(move |step| centre + radius * Vec2::angled(facing + step as f32 * PI / 16.0))
    };
    let forward = (to - from).angle();
    cap(to, forward).chain(cap(from, forward + PI)).collect()
}

/// The traffic sign, which looks like neither mark.
pub fn paint_no_entry(painter: &Painter, centre: Pos2, radius: f32, inks: &Colours) {
    painter.circle_filled(centre, radius, inks.forbidden);
    painter.rect_filled(Rect::from_center_size(centre, vec2(1.3, 0.4) * radius), 0, inks.ground);
}

/// The sign for a good move, which looks like neither mark.
pub fn paint_star(painter: &Painter, centre: Pos2, radius: f32) {
    let point = |index: usize| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.47 };
        centre + vec2(0.0, radius * 0.08) + reach * Vec2::angled((index as f32 - 2.5) * PI / 5.0)
    };
    let mut body = Mesh::default();
    body.colored_vertex(centre, GOLD);
    for index in 0..10 {
        body.colored_vertex(point(index as usize), GOLD);
        body.add_triangle(0, index + 1, (index + 1) % 10 + 1);
    }
    painter.add(body);
    let edge = Stroke::new((radius * 0.09).max(1.0), rgb(0x8a5a00));
    painter.add(Shape::closed_line((0..10).map(point).collect(), edge));
}
