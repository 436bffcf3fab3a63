//! The buttons under the players.

use bondesjakk_core::Rule;
use controller::{Halt, Intent};
use egui::Ui;
use table::GameKind;

use super::{opponent, result};
use crate::action::Action;
use crate::art::svg::drawing;
use crate::item::Item;
use crate::scene::Scene;
use crate::widgets::{self, Weight, big_button, tall_button};

/// In a narrower panel two buttons have no room for their pictures beside their words.
const ROOM_FOR_PICTURES: f32 = 260.0;

pub fn show(ui: &mut Ui, scene: &Scene) {
    let table = scene.table();
    let is_for_child = scene.settings().simple_view
        || opponent::animal_seat(table).is_some()
        || table.kind() == GameKind::Swamp
        || table.helped_seat().is_some();
    let is_under_way = table.ending().is_none() && !scene.controller.is_playing_online();
    let mut rows = button_rows(scene);
    if is_for_child && is_under_way {
        let pictured = pictured_buttons(ui, scene);
        rows.iter_mut().for_each(|row| row.retain(|item| !pictured.contains(item)));
    }
    // Swamp has so few that they fit in one.
    if table.kind() == GameKind::Swamp {
        rows = vec![rows.concat()];
    }
    for row in rows {
        widgets::wrapped_row(ui, |ui| {
            for item in row {
                item.show(ui, scene, |ui, label| {
                    let button = ui.button(label);
                    // The result card goes, and the second half of a double click would hit the moves.
                    if button.clicked() && table.ending().is_some() {
                        scene.send(Action::PageTurned);
                    }
                    button
                });
            }
        });
    }
}

/// Those that a child must find. Gives them.
fn pictured_buttons(ui: &mut Ui, scene: &Scene) -> [Item; 2] {
    let (second, picture, weight) = if scene.controller.is_paused() {
        (Item::MoveNow, drawing!("icons/next"), Weight::Leading)
    } else {
        (Item::Hint, drawing!("icons/lightbulb"), Weight::Plain)
    };
    let button = if ui.available_width() >= ROOM_FOR_PICTURES { big_button } else { tall_button };
    ui.columns_const(|[left, right]| {
        Item::Undo.show(left, scene, |ui, label| {
            button(ui, drawing!("icons/undo"), &label, Weight::Plain)
        });
        second.show(right, scene, |ui, label| button(ui, picture, &label, weight));
    });
    [Item::Undo, second]
}

fn button_rows(scene: &Scene) -> Vec<Vec<Item>> {
    let table = scene.table();
    let controller = scene.controller;
    if table.ending().is_some() {
        let last =
            if result::offered_game(scene).is_some() { Item::Rematch } else { Item::Players };
        return vec![vec![Item::Undo, Item::Redo, last]];
    }
    if controller.is_playing_online() {
        return online_button_rows(scene);
    }
    let mut first_row = vec![Item::Undo, Item::Redo];
    if Intent::Resign.exists_in(table.kind()) {
        first_row.push(Item::Resign);
    }
    let second_row = if controller.permits(Intent::MoveNow) {
        [Item::MoveNow, Item::Pause]
    } else if controller.can_pause() {
        [Item::Hint, Item::Pause]
    } else {
        [Item::Hint, Item::Players]
    };
    let mut rows = vec![first_row, second_row.into()];
    // Under other rules these are seldom wanted, and the menu has them.
    if let Some(position) = scene.game().club_game().map(|game| game.position())
        && position.board().setup().rule() == Rule::Renju
        && position.stage().is_none()
    {
        rows.push(vec![Item::Pass, Item::OfferDraw]);
    }
    rows
}

fn online_button_rows(scene: &Scene) -> Vec<Vec<Item>> {
    let controller = scene.controller;
    if controller.halt() == Some(Halt::Absence) {
        return Vec::new();
    }
    let mut row = vec![Item::Undo];
    let helped = scene.table().helped_seat().filter(|&seat| controller.is_person_here(seat));
    row.extend(helped.map(|_| Item::Hint));
    if Intent::Resign.exists_in(scene.table().kind()) {
        row.extend([Item::OfferDraw, Item::Resign]);
    }
    row.extend(
        scene.table().time_control().map(|_| Item::Pause).filter(|_| !controller.is_paused()),
    );
    row.extend(controller.is_paused().then_some(Item::MoveNow));
    vec![row]
}
