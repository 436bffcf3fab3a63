//! The speed of a replay.

use std::time::Duration;

use egui::Ui;
use locale::Texts;

use super::controls::{chips, note};

pub const USUAL: Duration = Duration::from_secs(1);
/// In milliseconds, each with its seconds as they are written.
const CHOICES: [(u64, &str); 5] = [(250, "¼"), (500, "½"), (1000, "1"), (2000, "2"), (4000, "4")];

pub fn choose(ui: &mut Ui, texts: &Texts, time: &mut Duration) {
    note(ui, texts.autoplay_speed());
    let choices = CHOICES.map(|(time, seconds)| (Duration::from_millis(time), seconds.into()));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        *time = chips(ui, *time, choices).unwrap_or(*time);
    });
}
