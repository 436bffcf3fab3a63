//! What every dialog is built from.

use controller::Answer;
use egui::accesskit::Role;
use egui::*;

use crate::widgets;

/// What a dialog wants after a frame.
pub enum Outcome {
    Stays,
    Closes,
    Answers(Answer),
    Imports(Vec<std::path::PathBuf>),
    /// The dialog waits behind a file dialog.
    AsksForPicture,
    PicksPicture(std::path::PathBuf),
    /// The system has no file dialog, or the user prefers ours.
    UsesOwnBrowser,
}

/// Between a dialog's edge and its contents.
pub fn margin(ctx: &Context) -> f32 {
    if ctx.content_rect().height() < 480.0 { 10.0 } else { 20.0 }
}

/// Sets the dialog's width and gives it its title, for the eye and for screen readers.
pub fn begin(ui: &mut Ui, title: &str, width: f32) {
    ui.set_width(width.min(ui.ctx().content_rect().width() - 2.0 * margin(ui.ctx()) - 16.0));
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_label(title);
        node.set_modal();
    });
    ui.add(Label::new(RichText::new(title).heading()).wrap());
    ui.add_space(4.0);
}

/// A body that scrolls if the window is too low for it, and leaves room for the buttons.
pub fn body<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    widgets::scrolling(ui, "body", room_for_body(ui), |ui| padded(ui, contents))
}

/// A body that keeps its height whatever is in it. Each `name` scrolls on its own.
pub fn fixed_body<R>(
    ui: &mut Ui,
    name: &str,
    height: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let height = height.min(room_for_body(ui));
    widgets::scrolling(ui, name, height, |ui| {
        ui.set_min_height(height);
        padded(ui, contents)
    })
}

pub fn room_for_body(ui: &Ui) -> f32 {
    const BUTTONS: f32 = 60.0;
    let taken = ui.min_rect().height() + BUTTONS + 2.0 * margin(ui.ctx()) + 6.0;
    (ui.ctx().content_rect().height() - taken).max(100.0)
}

fn padded<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.set_width(ui.available_width());
    Frame::new().inner_margin(3).show(ui, contents).inner
}

/// Makes `response` the control that Enter reaches until the user picks another.
pub fn focus_first(ui: &Ui, response: &Response) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    if !tabbing && focused.is_none_or(|focused| focused.layer_id.order == Order::Background) {
        response.request_focus();
    }
}
