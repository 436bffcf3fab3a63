//! The card for a finished game. It stands beside the board, so the winning row stays in view.

use coach::Rating;
use coach::farm::Mood;
use controller::Intent;
use egui::accesskit::Live;
use egui::*;

use super::prizes::Prizes;
use crate::action::Page;
use crate::art::animals::portrait;
use crate::art::svg::{Drawing, Paint, drawing};
use crate::item::Item;
use crate::outcome::Outcome;
use crate::scene::Scene;
use crate::start::NextGame;
use crate::theme::{self, palette};
use crate::widgets::{self, Weight, big_button};

/// `rating` is the one that the game gave, if it did.
pub fn show(ui: &mut Ui, scene: &Scene, outcome: Outcome, rating: Option<Rating>, prizes: &Prizes) {
    let (texts, colours) = (scene.texts, palette(ui.visuals()));
    let (fill, picture, kind_word) = match outcome {
        Outcome::PersonWon if !has_person_won(scene) => {
            (colours.gold_wash, Some(drawing!("icons/medal-silver")), None)
        }
        Outcome::PersonWon => {
            (colours.gold_wash, Some(drawing!("icons/cup")), Some(texts.result_won()))
        }
        Outcome::PeopleLost => {
            (colours.sky_wash, Some(drawing!("icons/thumbs-up")), Some(texts.result_lost()))
        }
        Outcome::Draw => (colours.accent_wash, None, Some(texts.result_draw())),
        Outcome::ComputersOnly => (colours.accent_wash, None, None),
    };
    let rating = rating.filter(|_| !scene.settings().simple_view);
    let rated = rating.map(|rating| texts.rated(rating.points.to_string()));
    let spoken = [kind_word.clone(), rated.clone()].into_iter().flatten().collect::<Vec<_>>();
    widgets::announce(ui, "result", ui.max_rect(), &spoken.join(" "), Live::Polite);
    Frame::new().fill(fill).corner_radius(12).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        headline(ui, scene, picture, kind_word);
        buttons(ui, scene, outcome);
        // These come a moment after the result, and must not move the buttons.
        prizes.show(ui, scene);
        if let Some(rated) = rated {
            ui.add(Label::new(RichText::new(rated).small()).wrap());
        }
    });
}

fn has_person_won(scene: &Scene) -> bool {
    scene.game().winner().is_some_and(|seat| scene.controller.is_person_here(seat))
}

fn headline(ui: &mut Ui, scene: &Scene, picture: Option<Drawing>, kind_word: Option<String>) {
    let status = scene.texts.status_for(scene.table(), scene.controller.own_seat());
    // After playing on, the news is the latest place.
    let mut lines = vec![status];
    lines.extend(scene.texts.later_places(scene.table(), |seat| scene.name_of(seat)));
    let status = lines.pop().unwrap_or_default();
    let side = if ui.available_width() < 220.0 { 36.0 } else { 56.0 };
    ui.horizontal_top(|ui| {
        if let Some(picture) = picture {
            let (_, rect) = ui.allocate_space(Vec2::splat(side));
            picture.paint(ui, rect);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let size = if status.chars().count() > 16 { 17.0 } else { 22.0 };
            ui.add(Label::new(RichText::new(status).font(theme::bold(size))).wrap());
            for line in lines.into_iter().chain(kind_word) {
                ui.add(Label::new(line).wrap());
            }
        });
    });
}

/// Enter has nothing to do on a finished board, so there it moves the keyboard to the leading button.
/// It takes another Enter to press that, since the first may be one too many after the last move.
fn card_button(ui: &mut Ui, picture: Drawing, label: &str, weight: Weight) -> Response {
    let button = big_button(ui, picture, label, weight);
    let is_on_board = ui.memory(|memory| memory.has_focus(widgets::board_id()));
    let is_asked = || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    if weight == Weight::Leading && button.enabled() && is_on_board && is_asked() {
        button.request_focus();
    }
    button
}

/// A win leads on to the next game, and a loss to what can be learnt from it.
fn buttons(ui: &mut Ui, scene: &Scene, outcome: Outcome) {
    let can_review = Intent::Review.exists_in(scene.table().kind());
    let review = |ui: &mut Ui, label: String, weight| {
        Item::Coach(Page::Review)
            .show(ui, scene, |ui, _| card_button(ui, drawing!("icons/magnifier"), &label, weight))
    };
    if let Some(view) = scene.game().race_view() {
        race_buttons(ui, scene, view);
    } else if can_review && outcome == Outcome::PeopleLost {
        review(ui, scene.texts.result_review(), Weight::Leading);
        next_game(ui, scene, Weight::Plain);
    } else {
        next_game(ui, scene, Weight::Leading);
        if can_review {
            review(ui, scene.texts.review_title(), Weight::Plain);
        }
    }
}

/// Playing on comes first for as long as a person is still racing.
fn race_buttons(ui: &mut Ui, scene: &Scene, view: swamp_game::View) {
    let button = |ui: &mut Ui, item: Item, picture, weight| {
        item.show(ui, scene, |ui, label| card_button(ui, picture, &label, weight))
    };
    let is_racing =
        |seat: usize| view.steps_left(seat) > 0 && scene.table().players()[seat].is_person();
    let can_play_on = Item::PlayOn.is_enabled(scene);
    let (play_on, rematch) = match can_play_on && (0..view.players().count()).any(is_racing) {
        true => (Weight::Leading, Weight::Plain),
        false => (Weight::Plain, Weight::Leading),
    };
    next_game(ui, scene, rematch);
    button(ui, Item::Replay, drawing!("icons/play"), Weight::Plain);
    if can_play_on {
        button(ui, Item::PlayOn, drawing!("icons/medal-silver"), play_on);
    }
}

/// The game against an animal that the card offers in place of a rematch.
pub fn offered_game(scene: &Scene) -> Option<NextGame> {
    NextGame::after(scene, scene.table().ending()?)
}

fn next_game(ui: &mut Ui, scene: &Scene, weight: Weight) {
    let Some(next) = offered_game(scene) else {
        return Item::Rematch
            .show(ui, scene, |ui, label| card_button(ui, drawing!("icons/again"), &label, weight));
    };
    if card_button(ui, portrait(next.animal, Mood::Calm), &next.label(scene), weight).clicked() {
        next.begin(scene);
    }
}
