//! Where the items that jump would go.

use bondesjakk_core::{Game, NodeId};
use coach::review::Grade;
use controller::Controller;

/// The number of the nearest mistake after the position, or before it.
pub fn mistake_from(controller: &Controller, forwards: bool) -> Option<usize> {
    let (review, ply) = (controller.review()?, controller.table().game().ply());
    let mut numbers = (review.skipped + 1..)
        .zip(&review.remarks)
        .filter(|(_, remark)| remark.grade > Grade::Good)
        .map(|(number, _)| number);
    if forwards {
        numbers.find(|&number| number > ply)
    } else {
        numbers.take_while(|&number| number < ply).last()
    }
}

/// The next alternative to the latest move, going round.
pub fn next_variation(game: &Game) -> Option<NodeId> {
    let (record, current) = (game.record(), game.current());
    record
        .next_sibling(current)
        .or(record.children(record.parent(current)?).next())
        .filter(|&other| other != current)
}
