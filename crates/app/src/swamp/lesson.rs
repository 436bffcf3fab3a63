//! The prompts that teach the rules during the first game.

use controller::{Command, Setting};
use egui::accesskit::Live;
use egui::*;
use swamp_game::View;

use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets::announce;

const LAST_ROUND: usize = 4;

/// Shows the prompt at the top of `area`, and gives the room below it.
pub fn show_above(ui: &mut Ui, area: Rect, scene: &Scene, view: View, has_picked: bool) -> Rect {
    let texts = scene.texts;
    if scene.settings().swamp_taught
        || !scene.table().players().iter().any(controller::Player::is_person)
    {
        return area;
    }
    let text = match view.round() {
        _ if view.start(0).is_none() => texts.lesson_start(),
        ..3 if view.steps().next().is_none() => texts.lesson_end(),
        ..3 if has_picked => texts.lesson_walk(),
        ..3 => texts.lesson_pick(),
        3 => texts.lesson_swap(),
        _ => texts.lesson_home(),
    };
    let (strip, below) =
        area.split_top_bottom_at_y(area.top() + if area.width() < 640.0 { 76.0 } else { 52.0 });
    ui.painter().rect_filled(strip, 0, palette(ui.visuals()).accent_wash);
    announce(ui, "lesson", strip, &text, Live::Polite);
    let mut ui = ui.new_child(
        UiBuilder::new()
            .max_rect(strip.shrink2(vec2(14.0, 2.0)))
            .layout(Layout::right_to_left(Align::Center)),
    );
    if ui.button(texts.lesson_dismiss()).clicked() || view.round() > LAST_ROUND {
        scene.send(Command::Set(Setting::SwampTaught(true)));
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(RichText::new(text).size(13.5)).wrap())
    });
    below
}
