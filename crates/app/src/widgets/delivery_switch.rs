//! Says that the app goes online by itself, and lets the user stop that.

use controller::Setting;
use egui::Ui;

use super::controls::note;
use crate::scene::Scene;

/// It shows nothing unless there is a game to go online for.
pub fn show(ui: &mut Ui, scene: &Scene) {
    let (texts, games) = (scene.texts, scene.controller.games_to_deliver());
    if games == 0 {
        return;
    }
    let mut is_on = scene.settings().delivers_moves();
    ui.horizontal_wrapped(|ui| {
        if ui.checkbox(&mut is_on, texts.delivery_switch()).changed() {
            scene.send(Setting::DeliverMoves(is_on));
        }
        note(ui, if is_on { texts.delivery_games(games) } else { texts.delivery_off() });
    });
}
