//! What club play asks of the person to act: a step of the opening, or the answer to a pass.

use bondesjakk_core::Mark;
use club::{Move, Position, Stage};
use controller::PlayCommand;
use egui::accesskit::Live;
use egui::*;

use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets::{self, announce};

/// A prompt that `is_new` is scrolled into view.
pub fn show(ui: &mut Ui, scene: &Scene, position: &Position, is_new: bool) {
    let texts = scene.texts;
    if !scene.is_users_turn() {
        return;
    }
    let top = ui.cursor().min;
    if let Some(text) = texts.guidance(position, scene.settings().look) {
        card(ui, "stage", text, |ui| choices(ui, scene, position));
    } else if position.follows_pass() {
        card(ui, "pass", texts.club_pass_ends(), |_| {});
    }
    if is_new && ui.cursor().min != top {
        ui.scroll_to_rect(Rect::from_two_pos(top, ui.cursor().min), None);
    }
}

/// For a study, which has little room and is nobody's turn.
pub fn show_choices_alone(ui: &mut Ui, scene: &Scene, position: &Position) {
    let has_choice = !matches!(position.stage(), None | Some(Stage::Place { .. }));
    if let Some(text) = scene.texts.guidance(position, scene.settings().look).filter(|_| has_choice)
    {
        card(ui, "stage", text, |ui| choices(ui, scene, position));
    }
}

fn card(ui: &mut Ui, name: &str, text: String, buttons: impl FnOnce(&mut Ui)) {
    announce(ui, name, ui.max_rect(), &text, Live::Polite);
    widgets::callout(ui, |ui| {
        ui.add(Label::new(RichText::new(text).size(13.0)).wrap());
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 6.0;
        // With no buttons, the row takes no room.
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_wrapped(buttons);
    });
}

fn choices(ui: &mut Ui, scene: &Scene, position: &Position) {
    let words = |played| scene.texts.club_choice(played, position, scene.settings().look);
    match position.stage() {
        Some(Stage::ChooseSide { or }) => {
            for played in Mark::ALL.map(Move::Take).into_iter().chain(or) {
                choice(ui, scene, played, Button::new(words(played)), words(played));
            }
        }
        Some(Stage::Declare { most }) => {
            for count in 1..=most {
                let button = Button::new(count.to_string()).min_size(vec2(30.0, 26.0));
                choice(ui, scene, Move::Declare(count), button, words(Move::Declare(count)));
            }
        }
        _ => {}
    }
}

fn choice(ui: &mut Ui, scene: &Scene, played: Move, mut button: Button, name: String) {
    if scene.controller.hint().and_then(table::Act::first_club_move) == Some(played) {
        button = button.stroke(Stroke::new(2.5, palette(ui.visuals()).accent));
    }
    let response = ui.add(button.wrap_mode(TextWrapMode::Extend)).accessible_name(name);
    if response.clicked() {
        scene.send(PlayCommand::Step(played));
    }
}
