//! The room round the squares, where the coordinates stand.

use bondesjakk_core::{BoardSize, row_name};
use egui::*;

use super::camera::Lens;

pub const CHAR_WIDTH: f32 = 7.7;

/// The multiples of `step` from `min` to `max`.
pub fn multiples(min: i64, max: i64, step: i64) -> impl Iterator<Item = i64> {
    (-(-min).div_euclid(step)..=max.div_euclid(step)).map(move |index| index * step)
}

/// The room that the row numbers need.
pub fn width(lens: &Lens, size: BoardSize) -> f32 {
    let visible = lens.visible();
    let digits = row_name(visible.min.y, size).len().max(row_name(visible.max.y, size).len());
    let scale = lens.ruler_scale();
    (digits as f32 * CHAR_WIDTH * scale + 0.2 * lens.border()).floor().max(lens.border())
}

pub fn corner(lens: &Lens, size: BoardSize, squares: Rect) -> Pos2 {
    pos2(
        squares.left().max(lens.viewport.left() + width(lens, size)),
        squares.bottom().min(lens.viewport.bottom() - lens.border()),
    )
}
