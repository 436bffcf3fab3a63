//! The hand that shows where to click.

use std::f32::consts::TAU;

use egui::*;

use super::svg::{Paint, drawing};

/// How long a hand taps before it rests, so that an idle window is not repainted.
pub const TAPPING_SECONDS: f32 = 2.4;
/// Where the fingertip is in the drawing.
const TIP: Vec2 = vec2(40.0 / 128.0, 12.0 / 128.0);

/// It points upwards at `tip`.
pub fn paint(painter: &Painter, tip: Pos2, size: f32, strength: f32) {
    let rect = Rect::from_min_size(tip - TIP * size, Vec2::splat(size));
    drawing!("icons/hand").paint_with(painter, rect, Color32::WHITE.gamma_multiply(strength));
}

/// It taps three times from `seconds` 0, and then rests.
pub fn paint_tapping(ui: &Ui, tip: Pos2, size: f32, seconds: f32) {
    let lifted = 0.5 - 0.5 * (3.0 * TAU * (seconds / TAPPING_SECONDS).min(1.0)).cos();
    paint(ui.painter(), tip + vec2(0.06, 0.18) * size * lifted, size, 1.0);
}
