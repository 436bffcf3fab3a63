use egui::accesskit::{Live, Role};
use egui::*;

/// An unseen node whose text a screen reader speaks whenever it changes.
pub fn announce(ui: &Ui, name: &str, near: Rect, text: &str, urgency: Live) {
    let response = ui.interact(
        Rect::from_min_size(near.min, Vec2::ZERO),
        ui.make_persistent_id(name),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, text));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(urgency));
}
