//! Beside the board: the players, the state of the game, and its moves.

mod move_field;
mod move_list;
mod players;

use controller::{AnyGame, Event};
use egui::*;
use move_field::MoveField;
pub use move_field::{focus_move_field, is_typing};

use crate::scene::Scene;
use crate::shortcuts::Item;
use crate::{theme, widgets};

#[derive(Default)]
pub struct SidePanel {
    field: MoveField,
    /// Whether the move list should scroll to the position.
    follow: bool,
}

impl SidePanel {
    pub fn hear(&mut self, event: &Event) {
        self.follow |= event.changes_position();
        self.field.hear(event);
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        widgets::note(ui, scene.texts.summary(scene.game()));
        players::show(ui, scene);
        ui.add_space(4.0);
        status(ui, scene);
        buttons(ui, scene);
        ui.add_space(6.0);
        widgets::section(ui, scene.texts.panel_moves());

        let comment = scene.game().comment();
        let below = 40.0 + if comment.is_some() { 76.0 } else { 0.0 };
        let height = (ui.available_height() - below).max(40.0);
        let follow = std::mem::take(&mut self.follow);
        match scene.game() {
            AnyGame::Five(game) => {
                move_list::show(ui, scene, &crate::five::MoveRows(game), height, follow)
            }
        }
        if let Some(comment) = comment {
            let start: String = comment.chars().take(4000).collect();
            ScrollArea::vertical()
                .id_salt("comment")
                .max_height(70.0)
                .auto_shrink(false)
                .show(ui, |ui| ui.label(start));
        }
        self.field.show(ui, scene);
    }
}

pub use move_list::{Entry, Rows};

fn status(ui: &mut Ui, scene: &Scene) {
    let text = RichText::new(scene.texts.status(scene.table())).font(theme::bold(17.0));
    if scene.game().ending().is_some() {
        ui.add(Label::new(text.color(theme::palette(ui.visuals()).accent)).wrap());
    } else {
        ui.add(Label::new(text).truncate());
    }
}

fn buttons(ui: &mut Ui, scene: &Scene) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding.x = 8.0;
        for item in [Item::Undo, Item::Redo] {
            item.show(ui, scene, |ui, label| ui.button(label));
        }
        if scene.game().ending().is_some() {
            Item::Rematch.show(ui, scene, widgets::primary_button);
        } else {
            Item::Resign.show(ui, scene, |ui, label| ui.button(label));
        }
    });
}
