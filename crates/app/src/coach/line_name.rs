use bondesjakk_core::{NodeId, cell_name};
use club::{Game, Move};

use crate::scene::Scene;

/// So many moves fit in two lines of the panel.
pub const TWO_LINES: usize = 14;

/// The squares that lead to a position of the tree. A line with more than `most` is named by its end.
pub fn line_name(scene: &Scene, game: &Game, id: NodeId, most: usize) -> String {
    let (record, size) = (game.record(), game.position().board().setup().size());
    let upwards = std::iter::successors(Some(id), |&id| record.parent(id));
    let squares = upwards.filter_map(|id| record.played(id).and_then(Move::cell));
    let mut names: Vec<_> = squares.take(most + 1).map(|cell| cell_name(cell, size)).collect();
    if let Some(too_many) = names.get_mut(most) {
        *too_many = "…".into();
    }
    names.reverse();
    if names.is_empty() { scene.texts.tree_start() } else { names.join(" ") }
}
