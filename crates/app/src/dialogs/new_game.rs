use bondesjakk_core::Mark;
use controller::{AnyGame, Command, MAX_NAME_CHARS, Player, Table};
use egui::*;

use super::five_setup::FiveSetup;
use super::{Fate, begin, body, focus_first};
use crate::scene::Scene;
use crate::{five, widgets};

pub struct NewGame {
    names: Vec<String>,
    five: FiveSetup,
}

impl NewGame {
    /// A form filled in like the game on the table.
    pub fn like(table: &Table) -> Self {
        let setup = table.game().as_five().map(|game| game.position().setup()).unwrap_or_default();
        Self {
            names: table.players().iter().map(|player| player.name.clone()).collect(),
            five: FiveSetup::new(setup),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Fate {
        let texts = scene.texts;
        begin(ui, &texts.new_title(), 500.0);
        let entered = body(ui, |ui| self.players(ui, scene) | self.five.show(ui, texts));
        let game = self.five.setup().map(AnyGame::five);
        let (start, cancel) = widgets::button_row(ui, |ui| {
            let start = ui.add_enabled_ui(game.is_ok(), |ui| {
                widgets::primary_button(ui, texts.action_start())
            });
            (start.inner, ui.button(texts.action_cancel()))
        });
        focus_first(ui, if game.is_ok() { &start } else { &cancel });
        match game {
            Ok(game) if start.clicked() || entered => {
                let players =
                    self.names.iter().zip(1..).map(|(name, number)| Player::new(number, name));
                scene.send(Command::New(Table::new(game, players).into()));
                Fate::Closes
            }
            _ if cancel.clicked() => Fate::Closes,
            _ => Fate::Stays,
        }
    }

    /// Says whether Enter was pressed in a field.
    fn players(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let texts = scene.texts;
        let mut entered = false;
        widgets::section(ui, texts.new_players());
        for (seat, name) in self.names.iter_mut().enumerate() {
            ui.horizontal(|ui| {
                let (_, icon) = ui.allocate_space(Vec2::splat(28.0));
                five::paint_mark(ui, icon, Mark::ALL[seat], scene.settings().look);
                let field = widgets::text_field(name)
                    .hint_text(texts.player_numbered(seat + 1))
                    .char_limit(MAX_NAME_CHARS);
                let field = ui
                    .add(field.desired_width(f32::INFINITY))
                    .accessible_name(texts.new_player_name(seat + 1));
                entered |= widgets::entered(ui, &field);
            });
        }
        widgets::note(ui, texts.new_players_line());
        entered
    }
}
