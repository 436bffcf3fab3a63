//! The coordinates. They stand at the board's edge, or at the window's when that is nearer.

use bondesjakk_core::{Cell, column_name, row_name};
use egui::*;

use super::margins::{CHAR_WIDTH, multiples, width};
use super::sheet::Sheet;
use crate::theme;

const FONT_SIZE: f32 = 12.0;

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
            true => (theme::bold(FONT_SIZE * lens.ruler_scale()), sheet.colours.cursor),
            false => (FontId::proportional(FONT_SIZE * lens.ruler_scale()), sheet.colours.label),
        };
        sheet.painter.text(at, Align2::CENTER_CENTER, text, font, colour);
    };
    let letters = [visible.min.x, visible.max.x].map(|x| column_name(x, sheet.size).len());
    let column_width = letters[0].max(letters[1]) as f32 * (CHAR_WIDTH + 1.0) * lens.ruler_scale();
    let columns = corner.x + column_width / 2.0..=viewport.right() - column_width / 2.0;
    for x in multiples(visible.min.x.into(), visible.max.x.into(), lens.step(column_width + 5.0))
        .map(|x| x as i32)
    {
        let at = pos2(lens.rect(Cell::new(x, 0)).center().x, corner.y + lens.border() / 2.0);
        if columns.contains(&at.x) {
            label(at, column_name(x, sheet.size), pointed.is_some_and(|cell| cell.x == x));
        }
    }
    // Row numbers count from 1, and it is they that should be round.
    let first = i64::from(sheet.size.side().is_some());
    let numbers = multiples(
        i64::from(visible.min.y) + first,
        i64::from(visible.max.y) + first,
        lens.step(15.0 * lens.ruler_scale()),
    );
    let middle = corner.x - width(lens, sheet.size) / 2.0;
    for y in numbers.map(|number| (number - first) as i32) {
        let at = pos2(middle, lens.rect(Cell::new(0, y)).center().y);
        if (viewport.top() + 6.0..=corner.y).contains(&at.y) {
            label(at, row_name(y, sheet.size), pointed.is_some_and(|cell| cell.y == y));
        }
    }
}
