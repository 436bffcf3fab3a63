//! What a newcomer is told beside the board: the offer of a practice round, and then short tips.

use controller::Setting;
use egui::accesskit::Live;
use egui::*;
use swamp_game::{RaceRules, View};

use crate::art::frogs::{Pose, frog};
use crate::item::Item;
use crate::scene::Scene;
use crate::widgets::{self, Weight, announce};

const LAST_ROUND: usize = 4;

pub fn show(ui: &mut Ui, scene: &Scene, view: View) {
    let settings = scene.settings();
    let has_person_here =
        (0..view.players().count()).any(|seat| scene.controller.is_person_here(seat));
    if view.winner().is_some() || !has_person_here {
        return;
    }
    // The others at a shared table would be kept waiting.
    if !settings.swamp_practised && view.round() == 1 && !scene.controller.is_playing_online() {
        offer_practice(ui, scene);
    } else if !settings.swamp_taught {
        tip(ui, scene, view);
    }
}

fn offer_practice(ui: &mut Ui, scene: &Scene) {
    widgets::callout(ui, |ui| {
        Item::Practise.show(ui, scene, |ui, label| {
            widgets::big_button(ui, frog(0, Pose::Hopping), &label, Weight::Leading)
        });
        if ui.button(scene.texts.practice_decline()).clicked() {
            scene.send(Setting::SwampPractised);
        }
    });
}

fn tip(ui: &mut Ui, scene: &Scene, view: View) {
    let (texts, has_started) = (scene.texts, view.start(0).is_some());
    let text = match view.round() {
        // At a shared table the turn may be somebody else's for days.
        _ if (!has_started || scene.controller.is_playing_online()) && !scene.is_users_turn() => {
            return;
        }
        _ if !has_started => texts.lesson_start(),
        1 => texts.lesson_pick(),
        2 => texts.lesson_walk(),
        3 if view.rules() == RaceRules::Lively => texts.lesson_leap(),
        3 => texts.lesson_swap(),
        _ => texts.lesson_home(),
    };
    announce(ui, "lesson", ui.max_rect(), &text, Live::Polite);
    widgets::callout(ui, |ui| {
        ui.add(Label::new(RichText::new(text).size(13.5)).wrap());
        if ui.button(texts.lesson_dismiss()).clicked() || view.round() > LAST_ROUND {
            scene.send(Setting::SwampTaught(true));
        }
    });
}
