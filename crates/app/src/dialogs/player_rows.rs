//! Names, and who plays: in New game, and in a dialog of its own in mid-game.

use bondesjakk_core::Mark;
use controller::PlayCommand;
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

/// Says whether Enter was pressed in a field. With `guests`, a seat can go to another computer.
pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    players: &mut [Player],
    mut guests: Option<&mut [bool]>,
    kind: GameKind,
    seat_of_x: usize,
) -> bool {
    let is_narrow = ui.available_width() < NARROW;
    let mut entered = false;
    for (seat, player) in players.iter_mut().enumerate() {
        let mut is_guest = guests.as_mut().map(|guests| &mut guests[seat]);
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
            if is_guest.as_deref() == Some(&true) {
                ui.add_sized(
                    [width, 28.0],
                    Label::new(RichText::new(scene.texts.friends_seat()).weak()).wrap(),
                );
            } else {
                entered |= name_field(ui, scene, seat, player, width);
            }
            if !is_narrow {
                choice(ui, scene, seat, player, is_guest.as_deref_mut(), kind);
            }
        });
        if is_narrow {
            ui.horizontal(|ui| {
                ui.allocate_space(Vec2::splat(28.0));
                choice(ui, scene, seat, player, is_guest, kind);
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
    mut is_guest: Option<&mut bool>,
    kind: GameKind,
) {
    let texts = scene.texts;
    let label = |control: &Control| match control {
        Control::Person => texts.control_person(),
        Control::Computer(level) => texts.animal_with_level(kind, *level),
        Control::Program(path) => file_name(path),
    };
    let may_be_guest = is_guest.is_some();
    let was_guest = is_guest.as_deref() == Some(&true);
    let programs = scene.settings().programs().filter(|_| kind.takes_programs());
    let computers = (1..=kind.top_level())
        .map(Control::Computer)
        .chain(programs.map(|path| Control::Program(path.into())));
    let list = ComboBox::from_id_salt(("control", seat))
        .selected_text(if was_guest { texts.friends_short() } else { label(&player.control) })
        .width(CHOICE_WIDTH)
        .height((ui.ctx().content_rect().height() - 60.0).min(400.0))
        .truncate();
    let shown = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut choose = |becomes_guest, ui: &Ui| {
            is_guest.iter_mut().for_each(|is_guest| **is_guest = becomes_guest);
            ui.close();
        };
        if may_be_guest && ui.selectable_label(was_guest, texts.friends_short()).clicked() {
            hand_over(player, Control::Person);
            choose(true, ui);
        }
        for person in scene.controller.profiles().people() {
            let is_seated = !was_guest && player.is_person() && person.is_called(&player.name);
            if ui.selectable_label(is_seated, one_line(&person.name)).clicked() {
                player.control = Control::Person;
                player.name = person.name.clone();
                choose(false, ui);
            }
        }
        for control in [Control::Person].into_iter().chain(computers) {
            if ui
                .selectable_label(!was_guest && player.control == control, label(&control))
                .clicked()
            {
                hand_over(player, control);
                choose(false, ui);
            }
        }
    });
    shown.response.accessible_name(texts.control_of(seat + 1));
}

/// A person's name does not go to a computer, nor a computer's to a person.
fn hand_over(player: &mut Player, control: Control) {
    if player.is_person() != (control == Control::Person) {
        player.name.clear();
    }
    player.control = control;
}
