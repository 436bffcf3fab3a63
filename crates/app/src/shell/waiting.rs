//! A card that says what the window waits for, once that has taken a while.

use controller::FileCommand;
use egui::*;

use crate::scene::Scene;
use crate::widgets;

/// A shorter wait would only make the card flash.
const SECONDS_UNSEEN: f64 = 0.3;
const WIDTH: f32 = 240.0;

#[derive(Default)]
pub struct Waiting {
    since: Option<f64>,
}

impl Waiting {
    pub fn show(&mut self, ctx: &Context, scene: &Scene) {
        let Some(task) = scene.controller.long_task() else { return self.since = None };
        let now = ctx.input(|input| input.time);
        if now - *self.since.get_or_insert(now) < SECONDS_UNSEEN {
            return;
        }
        let area = Area::new(Id::unique("waiting")).order(Order::Foreground);
        area.anchor(Align2::CENTER_CENTER, Vec2::ZERO).show(ctx, |ui| {
            Frame::popup(ui.style()).inner_margin(16).show(ui, |ui| {
                ui.set_width(WIDTH);
                let title = scene.texts.long_task(task.kind);
                widgets::announce(ui, "waiting", ui.max_rect(), &title, accesskit::Live::Polite);
                let Some(part) = task.part else {
                    ui.horizontal(|ui| (ui.spinner(), widgets::section(ui, title)));
                    return;
                };
                let title = widgets::section(ui, title);
                ui.add(ProgressBar::new(part).desired_height(10.0)).labelled_by(title.id);
                let cancel = widgets::button_row(ui, |ui| ui.button(scene.texts.action_cancel()));
                let is_escaped =
                    !scene.is_behind_dialog && ui.input(|input| input.key_pressed(Key::Escape));
                if cancel.clicked() || is_escaped {
                    scene.send(FileCommand::Cancel);
                }
            });
        });
    }
}
