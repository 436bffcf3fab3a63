//! The zoom buttons, in a corner that the round board leaves free.

use egui::*;

use crate::item::{CAMERA_BUTTONS, Item};
use crate::scene::Scene;
use crate::widgets::{self, ICON_SIZE};

/// A lower board has no corner that is large enough. The menu and the keys still zoom.
const LOWEST_BOARD: f32 = 430.0;

pub fn show(ui: &mut Ui, scene: &Scene, area: Rect) {
    let buttons = &CAMERA_BUTTONS[..3];
    if area.size().min_elem() < LOWEST_BOARD {
        return;
    }
    let size = vec2(buttons.len() as f32 * ICON_SIZE, ICON_SIZE);
    let rect = Align2::RIGHT_TOP.align_size_within_rect(size, area.shrink(8.0));
    widgets::paint_card(ui, rect.expand(2.0), false);
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    for &(movement, glyph) in buttons {
        Item::Camera(movement).show_icon(&mut ui, scene, glyph);
    }
}
