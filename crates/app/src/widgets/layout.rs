//! Layouts that give way when the text is large or the window small.

use egui::*;

use crate::theme::{self, palette};

/// Scrolls if the contents are higher than `height`, and keeps the keyboard's place in view.
pub fn scrolling<R>(
    ui: &mut Ui,
    name: &str,
    height: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let area = ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height);
    let shown = area.show(ui, |ui| {
        let focused = ui.memory(Memory::focused);
        let came_before = has_been_shown(ui, focused);
        let result = contents(ui);
        follow_focus(ui, focused.filter(|_| !came_before && has_been_shown(ui, focused)));
        result
    });
    shown.inner
}

/// Whether a widget has been shown in this frame.
fn has_been_shown(ui: &Ui, id: Option<Id>) -> bool {
    id.is_some_and(|id| ui.ctx().viewport(|viewport| viewport.this_pass.widgets.contains(id)))
}

/// `focused` is none unless it is among the contents.
fn follow_focus(ui: &Ui, focused: Option<Id>) {
    let (memory_id, click_id) = (ui.unique_id().with("followed"), ui.unique_id().with("clicked"));
    let frame = ui.ctx().cumulative_frame_nr();
    // A click takes the focus from a form's field for a frame, and its return is no reason to scroll.
    if ui.input(|input| input.pointer.any_click()) {
        ui.data_mut(|data| data.insert_temp(click_id, frame + 1));
    }
    if focused.is_none() && ui.data(|data| data.get_temp(click_id)) == Some(frame) {
        return;
    }
    if ui.data(|data| data.get_temp(memory_id)) == Some(focused) {
        return;
    }
    ui.data_mut(|data| data.insert_temp(memory_id, focused));
    if let Some(response) = focused.and_then(|id| ui.ctx().read_response(id))
        && response.layer_id == ui.layer_id()
        && !ui.clip_rect().contains_rect(response.rect)
    {
        ui.scroll_to_rect(response.rect.expand(4.0), None);
    }
}

/// A row of buttons that goes on in the next line if it must.
pub fn wrapped_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        buttons(ui)
    });
    row.inner
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::WHITE).size().x
}

/// A button that may be greyed out. That takes a `Ui` of its own, which would not wrap by itself.
pub fn enabled_if(
    ui: &mut Ui,
    is_enabled: bool,
    label: String,
    widget: impl FnOnce(&mut Ui, String) -> Response,
) -> Response {
    if ui.layout().main_wrap {
        let width = text_width(ui, &label, theme::bold(14.0));
        let room = ui.available_size_before_wrap().x;
        let is_first = room >= ui.max_rect().width() - 1.0;
        if !is_first && room < width + 2.0 * ui.spacing().button_padding.x {
            ui.end_row();
        }
    }
    ui.add_enabled_ui(is_enabled, |ui| widget(ui, label)).inner
}

/// A comment from the record, to read. It takes no more room than it needs.
pub fn comment(ui: &mut Ui, text: &str, most_height: f32) {
    const MOST_CHARS: usize = 4000;
    if !text.is_empty() {
        let start: String = text.chars().take(MOST_CHARS).collect();
        let area = ScrollArea::vertical().id_salt("comment").auto_shrink([false, true]);
        area.min_scrolled_height(most_height)
            .max_height(most_height)
            .show(ui, |ui| ui.add(Label::new(start).wrap()));
    }
}

/// A tinted card as wide as the panel, for what the player should read now.
pub fn callout<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = palette(ui.visuals());
    let frame = Frame::new().fill(colours.accent_wash).corner_radius(9).inner_margin(8);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.visuals_mut().widgets.inactive.weak_bg_fill = colours.panel;
        contents(ui)
    });
    shown.inner
}

/// The part of `area` that a board has at the usual text size, where it has `strip` points less.
/// So the board is equally large at every size of text.
pub fn usual_board_room(ui: &Ui, area: Rect, strip: f32) -> Rect {
    const USUAL_MENU_BAR: f32 = 37.0;
    let spare = (USUAL_MENU_BAR + strip) / ui.ctx().zoom_factor() - area.top();
    // A little less is given up, so that rounding never costs a pixel a square.
    area.shrink2(vec2(0.0, (spare - 0.1).max(0.0) / 2.0))
}
