use bondesjakk_core::{Cell, Position};
use club::{Game, Move};
use egui::TextureId;

use super::derived::Derived;
use super::sheet::Sheet;
use crate::art::sprites;
use crate::overlay::Overlay;

/// What one frame of the board is drawn from.
pub struct Layer<'a> {
    pub sheet: &'a Sheet,
    pub game: &'a Game,
    pub derived: &'a Derived,
    pub overlay: &'a Overlay,
}

impl Layer<'_> {
    pub fn position(&self) -> &Position {
        self.game.position().board()
    }

    pub fn texture(&self) -> TextureId {
        let sheet = self.sheet;
        sprites::marks(
            sheet.painter.ctx(),
            sprites::Use::Board,
            sheet.look,
            sheet.dark,
            sheet.lens.cell_size(),
        )
    }
}

pub fn last_cell(game: &Game) -> Option<Cell> {
    game.history().rev().find_map(Move::cell)
}
