//! The coordinates. They stand at the board's edge, or at the window's when that is nearer.

use bondesjakk_core::{BoardSize, Cell, column_name, row_name};
use egui::*;

use super::sheet::BORDER;
use super::{Lens, Sheet};
use crate::theme;

const FONT_SIZE: f32 = 12.0;
const CHAR_WIDTH: f32 = 7.7;

/// The multiples of `step` from `min` to `max`.
pub fn multiples(min: i64, max: i64, step: i64) -> impl Iterator<Item = i64> {
    (-(-min).div_euclid(step)..=max.div_euclid(step)).map(move |index| index * step)
}

/// The room that the row numbers need.
pub fn width(lens: &Lens, size: BoardSize) -> f32 {
    let visible = lens.visible();
    let digits = row_name(visible.min.y, size).len().max(row_name(visible.max.y, size).len());
    (digits as f32 * CHAR_WIDTH + 10.0).round().max(BORDER)
}

pub fn corner(lens: &Lens, size: BoardSize, squares: Rect) -> Pos2 {
    pos2(
        squares.left().max(lens.viewport.left() + width(lens, size)),
        squares.bottom().min(lens.viewport.bottom() - BORDER),
    )
}

pub fn paint(sheet: &Sheet, pointed: Option<Cell>) {
    let Some(corner) = sheet.ruler_corner else { return };
    let (lens, viewport, visible) = (&sheet.lens, sheet.lens.viewport, sheet.lens.visible());
    let (left, bottom) = (viewport.with_max_x(corner.x), viewport.with_min_y(corner.y));
    let edge = Stroke::new(lens.pixel(), sheet.colours.line);
    if corner.x > sheet.squares.left() {
        sheet.paint_ground(&sheet.painter.with_clip_rect(left));
        sheet.painter.vline(corner.x, sheet.squares.top()..=corner.y, edge);
    }
    if corner.y < sheet.squares.bottom() {
        sheet.paint_ground(&sheet.painter.with_clip_rect(bottom));
        sheet.painter.hline(corner.x..=sheet.squares.right(), corner.y, edge);
    }

    let label = |at: Pos2, text: String, lit: bool| {
        let (font, colour) = match lit {
            true => (theme::bold(FONT_SIZE), sheet.colours.cursor),
            false => (FontId::proportional(FONT_SIZE), sheet.colours.label),
        };
        sheet.painter.text(at, Align2::CENTER_CENTER, text, font, colour);
    };
    let letters = [visible.min.x, visible.max.x].map(|x| column_name(x, sheet.size).len());
    let column_width = letters[0].max(letters[1]) as f32 * (CHAR_WIDTH + 1.0);
    let columns = corner.x + column_width / 2.0..=viewport.right() - column_width / 2.0;
    for x in multiples(visible.min.x.into(), visible.max.x.into(), lens.step(column_width + 5.0))
        .map(|x| x as i32)
    {
        let at = pos2(lens.rect(Cell::new(x, 0)).center().x, corner.y + BORDER / 2.0);
        if columns.contains(&at.x) {
            label(at, column_name(x, sheet.size), pointed.is_some_and(|cell| cell.x == x));
        }
    }
    // Row numbers count from 1, and it is they that should be round.
    let first = i64::from(sheet.size.side().is_some());
    let numbers = multiples(
        i64::from(visible.min.y) + first,
        i64::from(visible.max.y) + first,
        lens.step(15.0),
    );
    let middle = corner.x - width(lens, sheet.size) / 2.0;
    for y in numbers.map(|number| (number - first) as i32) {
        let at = pos2(middle, lens.rect(Cell::new(0, y)).center().y);
        if (viewport.top() + 6.0..=corner.y).contains(&at.y) {
            label(at, row_name(y, sheet.size), pointed.is_some_and(|cell| cell.y == y));
        }
    }
}
