//! Names, and who plays: in New game, and in a dialog of its own in mid-game.

use controller::{Command, Control, GameKind, MAX_NAME_CHARS, Player};
use egui::*;
use locale::file_name;

use super::frame::{Outcome, begin, focus_first};
use crate::art::seat::paint_seat;
use crate::scene::Scene;
use crate::widgets;

const CHOICE_WIDTH: f32 = 236.0;

pub fn dialog(ui: &mut Ui, scene: &Scene, players: &mut [Player]) -> Outcome {
    begin(ui, &scene.texts.new_players(), 500.0);
    let entered = show(ui, scene, players, scene.table().kind());
    let (apply, cancel) = widgets::button_row(ui, |ui| {
        (
            widgets::primary_button(ui, scene.texts.action_apply()),
            ui.button(scene.texts.action_cancel()),
        )
    });
    focus_first(ui, &apply);
    if apply.clicked() || entered {
        scene.send(Command::Seat(tidied(players)));
    }
    if apply.clicked() || entered || cancel.clicked() { Outcome::Closes } else { Outcome::Stays }
}

pub fn tidied(players: &[Player]) -> Vec<Player> {
    players
        .iter()
        .map(|player| Player { name: player.name.trim().into(), ..player.clone() })
        .collect()
}

/// Says whether Enter was pressed in a field.
pub fn show(ui: &mut Ui, scene: &Scene, players: &mut [Player], kind: GameKind) -> bool {
    let mut entered = false;
    for (seat, player) in players.iter_mut().enumerate() {
        ui.horizontal(|ui| {
            let (_, icon) = ui.allocate_space(Vec2::splat(28.0));
            paint_seat(ui, icon, kind, seat, scene.settings().look);
            let unnamed = scene.texts.player(&Player { name: String::new(), ..player.clone() });
            let field =
                widgets::text_field(&mut player.name).hint_text(unnamed).char_limit(MAX_NAME_CHARS);
            let field = ui
                .add_sized([ui.available_width() - CHOICE_WIDTH - 8.0, 28.0], field)
                .accessible_name(scene.texts.new_player_name(seat + 1));
            entered |= widgets::entered(ui, &field);
            choice(ui, scene, seat, &mut player.control, kind);
        });
    }
    entered
}

fn choice(ui: &mut Ui, scene: &Scene, seat: usize, control: &mut Control, kind: GameKind) {
    let texts = scene.texts;
    let top = kind.top_level();
    let label = |control: &Control| match control {
        Control::Person => texts.control_person(),
        Control::Computer(1) if kind == GameKind::Five => {
            texts.control_choice(texts.level_beginner())
        }
        Control::Computer(level) if kind == GameKind::Five && *level == top => {
            texts.control_choice(texts.level_strongest(top))
        }
        Control::Computer(level) => texts.control_choice(texts.level_in(kind, *level)),
        Control::Program(path) => file_name(path),
    };
    let programs = scene
        .settings()
        .programs()
        .filter(|_| kind.takes_programs())
        .map(|path| Control::Program(path.into()));
    let choices =
        [Control::Person].into_iter().chain((1..=top).map(Control::Computer)).chain(programs);
    let list = ComboBox::from_id_salt(("control", seat))
        .selected_text(label(control))
        .width(CHOICE_WIDTH)
        .height(400.0)
        .truncate();
    let shown = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for choice in choices {
            let label = label(&choice);
            if ui.selectable_value(control, choice, label).clicked() {
                ui.close();
            }
        }
    });
    shown.response.accessible_name(texts.control_of(seat + 1));
}
