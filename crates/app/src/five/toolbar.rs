//! The zoom buttons under the board.

use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use crate::action::CameraMove;
use crate::item::Item;
use crate::scene::Scene;
use crate::widgets::{Glyph, icon_button};

const HEIGHT: f32 = 34.0;

#[rustfmt::skip]
const BUTTONS: [(CameraMove, Glyph); 5] = [
    (CameraMove::ZoomOut, &[&[[-1.0, 0.0], [1.0, 0.0]]]),
    (CameraMove::ZoomIn, &[&[[-1.0, 0.0], [1.0, 0.0]], &[[0.0, -1.0], [0.0, 1.0]]]),
    (CameraMove::WholeBoard, &[
        &[[0.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [0.0, -1.0], [0.0, 1.0]],
        &[[-1.0, 0.0], [1.0, 0.0]],
    ]),
    (CameraMove::FitMarks, &[
        &[[-1.0, -0.3], [-1.0, -1.0], [-0.3, -1.0]], &[[0.3, -1.0], [1.0, -1.0], [1.0, -0.3]],
        &[[1.0, 0.3], [1.0, 1.0], [0.3, 1.0]], &[[-0.3, 1.0], [-1.0, 1.0], [-1.0, 0.3]],
    ]),
    (CameraMove::LastMove, &[
        &[[-1.15, 0.0], [-0.4, 0.0]], &[[0.4, 0.0], [1.15, 0.0]],
        &[[0.0, -1.15], [0.0, -0.4]], &[[0.0, 0.4], [0.0, 1.15]],
    ]),
];

/// Shows the buttons at the foot of `ui`, and gives the room above them.
pub fn show_below(ui: &mut Ui, scene: &Scene) -> Rect {
    let (above, strip) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - HEIGHT);
    let row =
        Rect::from_center_size(strip.center(), vec2(BUTTONS.len() as f32 * 32.0 - 4.0, HEIGHT));
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 4.0;
    for (movement, glyph) in BUTTONS {
        Item::Camera(movement).show(&mut ui, scene, |ui, label| icon_button(ui, glyph, label));
    }
    above
}
