//! A good move on the board, with a star on its mark.

use bondesjakk_core::{Cell, Mark, Outcome, Position, Region};

use crate::overlay::{Overlay, Picture, PictureMark, PictureRow, Sign};

/// No view shows marks that are further from the move than this.
const REACH: i32 = 200;

/// `cell` gets the mark of the side to move if it is empty. `frames` are what the move is about.
pub fn overlay(position: &Position, cell: Cell, frames: &[Cell]) -> Overlay {
    let board = position.board();
    let near = board.marks_in(Region { min: cell, max: cell }.grown(REACH));
    let added = board.is_free(cell).then(|| (cell, position.to_move()));
    let solid = |(cell, mark): (Cell, Mark)| PictureMark {
        cell,
        mark,
        landed: 1.0,
        is_ghost: false,
        number: None,
    };
    let (frames, rows) = match position.outcome() {
        Some(Outcome::Won(_, ends)) => {
            (Vec::new(), vec![PictureRow { ends, drawn: 1.0, strength: 1.0, is_danger: false }])
        }
        _ => (frames.to_vec(), Vec::new()),
    };
    let picture = Picture {
        marks: near.chain(added).map(solid).collect(),
        frames,
        rows,
        signs: vec![(cell, Sign::Good, 1.0)],
        is_over: false,
    };
    Overlay { picture: Some(picture), ..Overlay::default() }
}
