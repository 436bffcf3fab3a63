use bondesjakk_core::{Game, Move, cell_name};
use controller::Command;
use locale::Texts;

use crate::scene::Scene;
use crate::side_panel::{Entry, Rows};

pub fn move_text(played: Move, game: &Game, texts: &Texts) -> String {
    match played {
        Move::Place(cell) => cell_name(cell, game.position().setup().size()),
        Move::Timeout(_) => texts.panel_timeout(),
        _ => texts.panel_resigned(),
    }
}

/// The moves for the list: X's on the left and O's on the right.
pub struct MoveRows<'a>(pub &'a Game);

impl Rows for MoveRows<'_> {
    fn columns(&self) -> usize {
        // The names of squares on a huge board need the whole width.
        if self.0.position().setup().size().side().is_some_and(|side| side > 700) { 1 } else { 2 }
    }

    fn len(&self) -> usize {
        self.0.line_len()
    }

    fn current(&self) -> Option<usize> {
        self.0.ply().checked_sub(1)
    }

    fn entry(&self, index: usize, scene: &Scene) -> Option<Entry> {
        Some(Entry {
            text: move_text(self.0.move_at(index)?, self.0, scene.texts),
            command: Command::GoTo(index + 1),
            colour: None,
        })
    }

    fn invitation(&self, scene: &Scene) -> String {
        scene.texts.panel_no_moves()
    }
}
