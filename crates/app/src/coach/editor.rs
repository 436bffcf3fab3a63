//! Setting up a position. The game on the table is untouched until the new one starts.

use bondesjakk_core::{Cell, Game, Mark, Position};
use controller::{AnyGame, Command, Player, Table};
use egui::Ui;

use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets;

pub struct Editor {
    game: Game,
    pen: Mark,
    edits: u64,
}

impl Editor {
    pub fn new(position: &Position) -> Self {
        let mut editor = Self { game: Game::new(position.clone()), pen: Mark::X, edits: 0 };
        editor.rearrange(position.to_move(), |_| {});
        editor
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn toggle(&mut self, cell: Cell) {
        let (position, pen) = (self.game.position(), self.pen);
        let new = (position.board().get(cell) != Some(pen)).then_some((cell, pen));
        self.rearrange(position.to_move(), |marks| {
            marks.retain(|&(other, _)| other != cell);
            marks.extend(new);
        });
    }

    fn rearrange(&mut self, to_move: Mark, change: impl FnOnce(&mut Vec<(Cell, Mark)>)) {
        let mut marks = self.game.position().board().marks().collect();
        change(&mut marks);
        if let Ok(position) = Position::arranged(self.game.position().setup(), &marks, to_move) {
            (self.game, self.edits) = (Game::new(position), self.edits + 1);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Overlay {
        let (texts, to_move) = (scene.texts, self.game.position().to_move());
        widgets::note(ui, texts.editor_line());
        self.pen = choose_mark(ui, scene, texts.editor_mark(), self.pen).unwrap_or(self.pen);
        choose_mark(ui, scene, texts.editor_first(), to_move)
            .into_iter()
            .for_each(|first| self.rearrange(first, |_| {}));
        ui.add_space(8.0);
        if ui.button(texts.editor_clear()).clicked() {
            self.rearrange(to_move, Vec::clear);
        }
        let is_open = self.game.position().outcome().is_none();
        if ui
            .add_enabled_ui(is_open, |ui| widgets::primary_button(ui, texts.editor_done()))
            .inner
            .clicked()
        {
            let players =
                scene.table().players().iter().map(|player| Player { wins: 0, ..player.clone() });
            scene.send(Command::New(Table::new(AnyGame::Five(self.game.clone()), players).into()));
        }
        if !is_open {
            widgets::warning(ui, texts.editor_over());
        }
        Overlay { editing: Some((self.pen, self.edits)), ..Overlay::default() }
    }
}

fn choose_mark(ui: &mut Ui, scene: &Scene, title: String, chosen: Mark) -> Option<Mark> {
    ui.add_space(4.0);
    widgets::section(ui, title);
    let choices = Mark::ALL.map(|mark| (mark, scene.texts.mark(mark, scene.settings().look)));
    widgets::chips(ui, chosen, choices)
}
