//! What every dialog is built from.

use controller::Answer;
use egui::accesskit::Role;
use egui::*;

/// What a dialog wants after a frame.
pub enum Outcome {
    Stays,
    Closes,
    Answers(Answer),
    /// The system has no file dialog, or the user prefers ours.
    UsesOwnBrowser,
}

/// Sets the dialog's width and gives it its title, for the eye and for screen readers.
pub fn begin(ui: &mut Ui, title: &str, width: f32) {
    ui.set_width(width.min(ui.ctx().content_rect().width() - 70.0));
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_label(title);
        node.set_modal();
    });
    ui.add(Label::new(RichText::new(title).heading()).wrap());
    ui.add_space(4.0);
}

/// A body that scrolls if the window is too low for it.
pub fn body<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let height = ui.ctx().content_rect().height() - 170.0;
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    area.show(ui, |ui| Frame::new().inner_margin(3).show(ui, contents).inner).inner
}

/// Makes `response` the control that Enter reaches until the user picks another.
pub fn focus_first(ui: &Ui, response: &Response) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    if !tabbing && focused.is_none_or(|focused| focused.layer_id.order == Order::Background) {
        response.request_focus();
    }
}
