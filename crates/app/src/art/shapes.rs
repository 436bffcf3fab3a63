use egui::{Pos2, Vec2};

/// The outline round a row, with round ends.
pub fn capsule(from: Pos2, to: Pos2, radius: f32) -> Vec<Pos2> {
    use std::f32::consts::PI;
    let cap = |centre: Pos2, facing: f32| {
        (-8..=8).map(move |step| centre + radius * Vec2::angled(facing + step as f32 * PI / 16.0))
    };
    let forward = (to - from).angle();
    cap(to, forward).chain(cap(from, forward + PI)).collect()
}
