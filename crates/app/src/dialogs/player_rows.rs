//! Names, and who plays: in New game, and in a dialog of its own in mid-game.

use bondesjakk_core::Mark;
use controller::online::{Sitter, Status};
use controller::{Controller, PlayCommand};
use egui::*;
use locale::{file_name, one_line};
use table::{Control, GameKind, MAX_NAME_CHARS, Player};

use super::frame::{Outcome, begin, focus_first};
use crate::art::seat::paint_seat;
use crate::scene::Scene;
use crate::widgets;

const CHOICE_WIDTH: f32 = 250.0;
/// In a narrower dialog the choice stands under the name.
const NARROW: f32 = 430.0;

pub fn dialog(ui: &mut Ui, scene: &Scene, players: &mut [Player]) -> Outcome {
    begin(ui, &scene.texts.new_players(), 500.0);
    let entered =
        show(ui, scene, players, None, scene.table().kind(), scene.table().seat_of(Mark::X));
    let (apply, cancel) = widgets::button_row(ui, |ui| {
        (
            widgets::primary_button(ui, scene.texts.action_apply()),
            ui.button(scene.texts.action_cancel()),
        )
    });
    focus_first(ui, &apply);
    if apply.clicked() || entered {
        scene.send(PlayCommand::Seat(tidied(players)));
    }
    if apply.clicked() || entered || cancel.clicked() { Outcome::Closes } else { Outcome::Stays }
}

pub fn tidied(players: &[Player]) -> Vec<Player> {
    players
        .iter()
        .map(|player| Player { name: player.name.trim().into(), ..player.clone() })
        .collect()
}

/// Says whether Enter was pressed in a field. With `sitters`, a seat can go to somebody elsewhere.
pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    players: &mut [Player],
    mut sitters: Option<&mut [Sitter]>,
    kind: GameKind,
    seat_of_x: usize,
) -> bool {
    let is_narrow = ui.available_width() < NARROW;
    let mut entered = false;
    for (seat, player) in players.iter_mut().enumerate() {
        let mut sitter = sitters.as_mut().map(|sitters| &mut sitters[seat]);
        ui.horizontal(|ui| {
            let (_, icon) = ui.allocate_space(Vec2::splat(28.0));
            let side = if seat == seat_of_x { Mark::X } else { Mark::O };
            paint_seat(
                ui,
                icon,
                seat,
                (kind == GameKind::Five).then_some(side),
                scene.settings().look,
            );
            let width = ui.available_width() - if is_narrow { 0.0 } else { CHOICE_WIDTH + 8.0 };
            let words = match sitter.as_deref() {
                None | Some(Sitter::Here) => None,
                Some(Sitter::Stays(_)) => Some(RichText::new(scene.texts.player(player))),
                Some(Sitter::Phone) => Some(RichText::new(scene.texts.phone_seat_line()).weak()),
                Some(Sitter::Friend | Sitter::FriendOrPhone) => {
                    Some(RichText::new(scene.texts.friends_seat()).weak())
                }
            };
            match words {
                Some(words) => {
                    let row = Layout::left_to_right(Align::Center);
                    ui.allocate_ui_with_layout(vec2(width, 28.0), row, |ui| {
                        ui.set_min_size(vec2(width, 28.0));
                        ui.add_space(8.0);
                        ui.add(Label::new(words).wrap());
                    });
                }
                None => entered |= name_field(ui, scene, seat, player, width),
            }
            if !is_narrow {
                choice(ui, scene, seat, player, sitter.as_deref_mut(), kind);
            }
        });
        if is_narrow {
            ui.horizontal(|ui| {
                ui.allocate_space(Vec2::splat(28.0));
                choice(ui, scene, seat, player, sitter, kind);
            });
        }
    }
    entered
}

/// Says whether Enter was pressed.
fn name_field(ui: &mut Ui, scene: &Scene, seat: usize, player: &mut Player, width: f32) -> bool {
    let unnamed = scene.texts.player(&Player { name: String::new(), ..player.clone() });
    let field = widgets::text_field(&mut player.name).hint_text(unnamed).char_limit(MAX_NAME_CHARS);
    let field =
        ui.add_sized([width, 28.0], field).accessible_name(scene.texts.new_player_name(seat + 1));
    widgets::entered(ui, &field)
}

fn choice(
    ui: &mut Ui,
    scene: &Scene,
    seat: usize,
    player: &mut Player,
    mut sitter: Option<&mut Sitter>,
    kind: GameKind,
) {
    let texts = scene.texts;
    let label = |control: &Control| match control {
        Control::Person => texts.control_person(),
        Control::Computer(level) => texts.animal_with_level(kind, *level),
        Control::Program(path) => file_name(path),
    };
    let elsewhere = if sitter.is_some() { sitters_elsewhere(scene) } else { Vec::new() };
    let chosen = sitter.as_deref().copied().unwrap_or(Sitter::Here);
    let was_guest = chosen != Sitter::Here;
    let chosen_label =
        elsewhere.iter().find(|(offered, _)| *offered == chosen).map(|(_, label)| label.clone());
    let programs = scene.settings().programs().filter(|_| kind.takes_programs());
    let computers = (1..=kind.highest_level())
        .map(Control::Computer)
        .chain(programs.map(|path| Control::Program(path.into())));
    let list = ComboBox::from_id_salt(("control", seat))
        .selected_text(chosen_label.unwrap_or_else(|| label(&player.control)))
        .width(CHOICE_WIDTH)
        .height((ui.ctx().content_rect().height() - 60.0).min(400.0))
        .truncate();
    let shown = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut choose = |next, ui: &Ui| {
            sitter.iter_mut().for_each(|sitter| **sitter = next);
            ui.close();
        };
        for (offered, label) in elsewhere {
            if ui.selectable_label(chosen == offered, label).clicked() {
                let seated = offered
                    .seat_now()
                    .and_then(|seat| scene.controller.game_table().players().get(seat));
                player.name = seated.map(|seated| seated.name.clone()).unwrap_or_default();
                player.control = Control::Person;
                choose(offered, ui);
            }
        }
        for person in scene.controller.profiles().people() {
            let is_seated = !was_guest && player.is_person() && person.is_called(&player.name);
            if ui.selectable_label(is_seated, one_line(&person.name)).clicked() {
                player.control = Control::Person;
                player.name = person.name.clone();
                choose(Sitter::Here, ui);
            }
        }
        for control in [Control::Person].into_iter().chain(computers) {
            if ui
                .selectable_label(!was_guest && player.control == control, label(&control))
                .clicked()
            {
                // The name was somebody else's.
                if was_guest {
                    player.name.clear();
                }
                hand_over(player, control);
                choose(Sitter::Here, ui);
            }
        }
    });
    shown.response.accessible_name(texts.control_of(seat + 1));
}

/// The open table, if a new game can be offered to those who sit there.
pub fn table_to_offer_at(controller: &Controller) -> Option<&Status> {
    controller.online().status_with_others().filter(|status| status.can_ask)
}

/// Each with its label.
fn sitters_elsewhere(scene: &Scene) -> Vec<(Sitter, String)> {
    let (texts, table) = (scene.texts, scene.controller.game_table());
    let seated =
        table_to_offer_at(scene.controller).into_iter().flat_map(|status| &status.others_seats);
    let seated =
        seated.map(|&seat| (Sitter::Stays(seat), texts.new_at_table(texts.seat(table, seat))));
    seated
        .chain([(Sitter::Phone, texts.phone_seat()), (Sitter::Friend, texts.friends_short())])
        .collect()
}

/// A person's name does not go to a computer, nor a computer's to a person.
fn hand_over(player: &mut Player, control: Control) {
    if player.is_person() != (control == Control::Person) {
        player.name.clear();
    }
    player.control = control;
}
