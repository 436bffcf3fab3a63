//! The number of players and the board in New game.

use egui::{Ui, Vec2};
use locale::Texts;
use swamp_board::{Board, Players};
use table::Game;

use super::five_setup::whole_number;
use crate::art::terrain;
use crate::widgets;

pub struct SwampSetup {
    pub players: Players,
    number: String,
}

impl SwampSetup {
    pub fn new(players: Players) -> Self {
        Self { players, number: Game::any_board_number().to_string() }
    }

    pub fn game(&self) -> Option<Game> {
        Some(Game::swamp(whole_number(&self.number)?, self.players, rand::random()))
    }

    pub fn board(&self) -> Board {
        Board::numbered(whole_number(&self.number).unwrap_or(0))
    }

    /// Says whether Enter was pressed in a field.
    pub fn show(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        let counts = [Players::Two, Players::Three]
            .map(|players| (players, texts.new_player_count(players.count())));
        self.players = widgets::chips(ui, self.players, counts).unwrap_or(self.players);
        ui.add_space(6.0);
        let side = if ui.available_width() < 440.0 { 90.0 } else { 130.0 };
        let row = ui.horizontal_top(|ui| {
            let (_, picture) = ui.allocate_space(Vec2::splat(side));
            let entered = ui.vertical(|ui| self.number(ui, texts)).inner;
            terrain::paint_picture(ui, picture, &self.board());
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
                *self = Self::new(self.players);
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
