use bondesjakk_core::Mark;
use controller::Look;
use egui::{Rect, Ui};

use super::{sprites, symbols};

/// The mark of the side that a seat holds, or else its piece.
pub fn paint_seat(ui: &Ui, rect: Rect, seat: usize, side: Option<Mark>, look: Look) {
    match side {
        Some(side) => sprites::paint_mark(ui, rect, side, look),
        None => symbols::paint_piece(ui.painter(), seat, rect.center(), rect.width() * 0.43),
    }
}
