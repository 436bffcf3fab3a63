use bondesjakk_core::Mark;
use controller::{GameKind, Look};
use egui::{Rect, Ui};

use super::{sprites, symbols};

/// A seat's mark or piece.
pub fn paint_seat(ui: &Ui, rect: Rect, kind: GameKind, seat: usize, look: Look) {
    match kind {
        GameKind::Swamp => {
            symbols::paint_piece(ui.painter(), seat, rect.center(), rect.width() * 0.43)
        }
        GameKind::Five => sprites::paint_mark(ui, rect, Mark::ALL[seat], look),
    }
}
