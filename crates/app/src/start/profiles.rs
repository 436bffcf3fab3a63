//! Who is playing, chosen in one click.

use egui::Ui;

use crate::scene::Scene;
use crate::widgets::people;

/// More than this are picked in the dialog.
const MOST_PROFILES: usize = 8;

/// For a row that wraps. The guest comes last.
pub fn profile_chips(ui: &mut Ui, scene: &Scene) {
    let (everybody, widest) = (scene.controller.profiles().people(), ui.max_rect().width());
    for person in everybody.iter().take(MOST_PROFILES).map(Some).chain([None]) {
        let is_long =
            8.0 * people::person_name(person, scene).chars().count() as f32 > widest - 50.0;
        people::person_chip(
            ui,
            scene,
            person,
            |button| {
                if is_long { button.truncate() } else { button }
            },
        );
    }
}
