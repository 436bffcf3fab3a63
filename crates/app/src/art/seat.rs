use bondesjakk_core::Mark;
use controller::Look;
use egui::{Rect, Ui};

use super::frogs::{Pose, frog};
use super::sprites;
use super::svg::Paint;

/// The mark of the side that a seat holds, or else its frog.
pub fn paint_seat(ui: &Ui, rect: Rect, seat: usize, side: Option<Mark>, look: Look) {
    match side {
        Some(side) => sprites::paint_mark(ui, rect, side, look),
        None => frog(seat, Pose::Sitting).paint(ui, rect),
    }
}
