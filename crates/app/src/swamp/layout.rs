//! How the board and the tray share their part of the window.

use egui::*;

use crate::widgets;

/// Larger text takes this much height for the menu bar, so the board never has it.
const SPARE_HEIGHT: f32 = 34.0;
const COLUMN_WIDTH: f32 = 132.0;
const COLUMN_HEIGHT: f32 = 400.0;
const WIDEST_ROW: f32 = 640.0;
/// A narrower row has no room for words, and smaller dice.
pub const NARROW_ROW: f32 = 430.0;
const MARGIN: f32 = 6.0;

pub struct BoardLayout {
    /// What the whole board fills.
    pub board: Rect,
    /// None if it stands in the side panel.
    pub tray: Option<Rect>,
}

impl BoardLayout {
    /// The tray stands beside the board or under it, whichever leaves the board more room.
    pub fn of(ui: &Ui, area: Rect) -> Self {
        if is_tray_in_panel(ui) {
            return Self { board: widgets::usual_board_room(ui, area, SPARE_HEIGHT), tray: None };
        }
        let row = vec2(
            (area.width() - 2.0 * MARGIN).min(WIDEST_ROW),
            row_height(area.width() - 2.0 * MARGIN),
        );
        let above = area.with_max_y(area.bottom() - row.y - MARGIN);
        let beside = area
            .with_max_x(area.right() - COLUMN_WIDTH - MARGIN)
            .shrink2(vec2(0.0, SPARE_HEIGHT / 2.0));
        if beside.size().min_elem() > above.size().min_elem() && beside.height() >= COLUMN_HEIGHT {
            let middle = pos2(beside.right() + COLUMN_WIDTH / 2.0, area.center().y);
            Self {
                board: beside,
                tray: Some(Rect::from_center_size(middle, vec2(COLUMN_WIDTH, COLUMN_HEIGHT))),
            }
        } else {
            let middle = pos2(area.center().x, above.bottom() + row.y / 2.0);
            Self { board: above, tray: Some(Rect::from_center_size(middle, row)) }
        }
    }
}

/// With larger text it takes no room from the board.
pub fn is_tray_in_panel(ui: &Ui) -> bool {
    ui.ctx().zoom_factor() > 1.0
}

fn row_height(width: f32) -> f32 {
    if width < NARROW_ROW { 42.0 } else { 62.0 }
}
