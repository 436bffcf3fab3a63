use bondesjakk_core::Game;
use controller::Command;

use crate::scene::Scene;
use crate::widgets::move_list::{Entry, Rows, columns_for, move_text};

/// The moves for the list: X's on the left and O's on the right.
pub struct MoveRows<'a>(pub &'a Game);

impl Rows for MoveRows<'_> {
    fn columns(&self) -> usize {
        columns_for(self.0.position().setup().size())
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
            action: Command::GoTo(index + 1).into(),
            colour: None,
        })
    }

    fn invitation(&self, scene: &Scene) -> String {
        scene.texts.panel_no_moves()
    }
}
