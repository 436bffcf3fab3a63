//! The number of players, the rules and the board in New game.

use egui::{Ui, Vec2};
use locale::Texts;
use swamp_board::{Board, Players};
use swamp_game::RaceRules;
use table::Game;

use super::five_setup::whole_number;
use crate::art::race_pictures;
use crate::widgets;

pub struct SwampSetup {
    pub players: Players,
    rules: RaceRules,
    number: String,
}

impl SwampSetup {
    pub fn new(players: Players, rules: RaceRules) -> Self {
        Self { players, rules, number: Game::any_board_number().to_string() }
    }

    pub fn game(&self) -> Option<Game> {
        let number = whole_number(&self.number)?;
        Some(Game::swamp_with_rules(number, self.players, rand::random(), self.rules))
    }

    pub fn board(&self) -> Board {
        Board::numbered(whole_number(&self.number).unwrap_or(0))
    }

    /// Says whether Enter was pressed in a field.
    pub fn show(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        let counts = Players::ALL.map(|players| (players, texts.new_player_count(players.count())));
        self.players = widgets::chips(ui, self.players, counts).unwrap_or(self.players);
        ui.add_space(6.0);
        widgets::section(ui, texts.help_rules());
        let sets = RaceRules::ALL.map(|rules| (rules, texts.race_rules(rules).0));
        self.rules = widgets::chips(ui, self.rules, sets).unwrap_or(self.rules);
        widgets::note(ui, texts.race_rules(self.rules).1);
        let side = if ui.available_width() < 440.0 { 90.0 } else { 130.0 };
        let row = ui.horizontal_top(|ui| {
            let (_, picture) = ui.allocate_space(Vec2::splat(side));
            let entered = ui.vertical(|ui| self.number(ui, texts)).inner;
            race_pictures::paint_board(ui, picture, &self.board());
            entered
        });
        row.inner
    }

    fn number(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        ui.add_space(14.0);
        let title = widgets::section(ui, texts.new_board_number());
        let row = ui.horizontal_wrapped(|ui| {
            let field = ui
                .add(widgets::text_field(&mut self.number).char_limit(26).desired_width(110.0))
                .labelled_by(title.id);
            if ui.button(texts.new_deal_again()).clicked() {
                *self = Self::new(self.players, self.rules);
            }
            widgets::entered(ui, &field)
        });
        match whole_number::<u64>(&self.number) {
            Some(_) => widgets::note(ui, texts.new_board_line()),
            None => widgets::warning(ui, texts.new_board_bad()),
        };
        row.inner
    }
}
