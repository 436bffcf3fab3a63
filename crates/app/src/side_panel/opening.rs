//! What a club opening asks for now.

use bondesjakk_core::Mark;
use controller::{Choice, Command, Decision, Stage};
use egui::accesskit::Live;
use egui::*;

use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets;
use crate::widgets::announce;

pub fn show(ui: &mut Ui, scene: &Scene) {
    let Some(stage) = scene.table().stage().filter(|_| scene.table().is_persons_turn()) else {
        return;
    };
    let text = scene.texts.stage(stage);
    announce(ui, "stage", ui.max_rect(), &text, Live::Polite);
    Frame::new().fill(palette(ui.visuals()).accent_wash).corner_radius(9).inner_margin(8).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(RichText::new(text).size(13.0)).wrap());
            let Stage::Deciding { may_extend, .. } = stage else { return };
            ui.horizontal_wrapped(|ui| {
                (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (5.0, 8.0);
                for decision in Mark::ALL
                    .map(Decision::Take)
                    .into_iter()
                    .chain(may_extend.then_some(Decision::PlaceTwo))
                {
                    let label = scene.texts.decision(decision, scene.settings().look);
                    let hinted = scene.controller.hint() == Some(&Choice::Decision(decision));
                    if if hinted { widgets::primary_button(ui, label) } else { ui.button(label) }
                        .clicked()
                    {
                        scene.send(Command::Decide(decision));
                    }
                }
            });
        },
    );
}
