//! A card with a picture above its words.

use egui::accesskit::Role;
use egui::*;

use crate::theme::{self, palette};
use crate::widgets;

pub fn show(ui: &mut Ui, label: String, paint_picture: impl FnOnce(&Ui, Rect)) -> Response {
    let width = ui.available_width();
    let picture = (width - 48.0).clamp(44.0, 80.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, picture + 54.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    widgets::paint_card(ui, rect, response.hovered());
    let centre = rect.center_top() + vec2(0.0, 11.0 + picture / 2.0);
    paint_picture(ui, Rect::from_center_size(centre, Vec2::splat(picture)));
    let widest_word = |word| widgets::text_width(ui, word, theme::bold(14.0));
    let widest = label.split(' ').map(widest_word).fold(1.0, f32::max);
    let font = theme::bold((14.0 * (width - 13.0) / widest).floor().min(14.0));
    let mut job = text::LayoutJob::simple(label, font, palette(ui.visuals()).text, width - 10.0);
    job.halign = Align::Center;
    let words = ui.painter().layout_job(job);
    let at = rect.center_bottom() - vec2(0.0, 22.0 + words.size().y / 2.0);
    ui.painter().galley(at, words, Color32::PLACEHOLDER);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
