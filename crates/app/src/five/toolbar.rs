//! The zoom buttons at the edge of the board.

use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use crate::item::{CAMERA_BUTTONS, Item};
use crate::scene::Scene;
use crate::widgets::{icon_button, usual_board_room};

const THICKNESS: f32 = 34.0;

/// Shows the buttons at the foot of `ui`, and gives the room that is left. With larger text the menu
/// bar needs that height, so they stand at the left if the board leaves room there.
pub fn show(ui: &mut Ui, scene: &Scene) -> Rect {
    let (whole, length) = (ui.max_rect(), CAMERA_BUTTONS.len() as f32 * 32.0 - 4.0);
    let (rest, place, layout) = if ui.ctx().zoom_factor() <= 1.0 {
        let (above, strip) = whole.split_top_bottom_at_y(whole.bottom() - THICKNESS);
        let row = Rect::from_center_size(strip.center(), vec2(length, THICKNESS));
        (above, row, Layout::left_to_right(Align::Center))
    } else if whole.width() - THICKNESS >= usual_board_room(ui, whole, THICKNESS).height() {
        let (strip, beside) = whole.split_left_right_at_x(whole.left() + THICKNESS);
        let column = Rect::from_center_size(strip.center(), vec2(THICKNESS, length));
        (usual_board_room(ui, beside, THICKNESS), column, Layout::top_down(Align::Center))
    } else {
        return usual_board_room(ui, whole, THICKNESS);
    };
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place).layout(layout));
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    for (movement, glyph) in CAMERA_BUTTONS {
        Item::Camera(movement).show(&mut ui, scene, |ui, label| icon_button(ui, glyph, label));
    }
    rest
}
