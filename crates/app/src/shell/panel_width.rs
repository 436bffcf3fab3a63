//! How wide the side panel is, and the edge that it is dragged by.

use controller::{PANEL_WIDTHS, Setting};
use egui::*;

use super::board_room;
use crate::scene::Scene;
use crate::theme::palette;

#[derive(Default)]
pub struct PanelWidth {
    /// The width during a drag. It is stored only when the drag ends.
    dragged_to: Option<u16>,
}

impl PanelWidth {
    pub fn get(&self, ctx: &Context, scene: &Scene) -> f32 {
        board_room::panel_width(ctx, self.dragged_to.or(scene.settings().panel_width()))
    }

    pub fn show_edge(&mut self, ui: &Ui, scene: &Scene, panel: Rect) {
        let edge = Rect::from_x_y_ranges(panel.left() - 2.0..=panel.left() + 5.0, panel.y_range());
        let response = ui.interact(edge, Id::unique("panel edge"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(accesskit::Role::Splitter, true, scene.texts.menu_panel())
        });
        if response.hovered() || response.dragged() {
            ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
            ui.painter().vline(
                panel.left(),
                panel.y_range(),
                Stroke::new(3.0, palette(ui.visuals()).accent),
            );
        }
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            let width = (panel.right() - pointer.x) as u16;
            self.dragged_to = Some(width.clamp(*PANEL_WIDTHS.start(), *PANEL_WIDTHS.end()));
        } else if response.double_clicked() {
            scene.send(Setting::PanelWidth(None));
        } else if let Some(width) = self.dragged_to.take() {
            scene.send(Setting::PanelWidth(Some(width)));
        }
    }
}
