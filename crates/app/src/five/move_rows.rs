use bondesjakk_core::{Game, cell_name};

use crate::scene::Scene;
use crate::side_panel::{Entry, Rows};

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
        let text = match self.0.move_at(index)?.cell() {
            Some(cell) => cell_name(cell, self.0.position().setup().size()),
            None => scene.texts.panel_resigned(),
        };
        Some(Entry { text, ply: index + 1, colour: None })
    }

    fn invitation(&self, scene: &Scene) -> String {
        scene.texts.panel_no_moves()
    }
}
