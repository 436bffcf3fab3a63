//! Where the items that jump would go.

use bondesjakk_core::NodeId;
use club::Game;
use coach::review::Grade;
use controller::Controller;

/// The number of the nearest mistake after the position, or before it.
pub fn mistake_from(controller: &Controller, forwards: bool) -> Option<usize> {
    let ply = controller.table().game().board_moves();
    let remarks = controller.reviewed_numbers().iter().zip(&controller.review()?.remarks);
    let mut numbers =
        remarks.filter(|(_, remark)| remark.grade > Grade::Good).map(|(&number, _)| number);
    if forwards {
        numbers.find(|&number| number > ply)
    } else {
        numbers.take_while(|&number| number < ply).last()
    }
}

/// The next alternative to the latest move, going round.
pub fn next_variation(game: &Game) -> Option<NodeId> {
    let record = game.record();
    let current = game.current();
    record
        .next_sibling(current)
        .or(record.children(record.parent(current)?).next())
        .filter(|&other| other != current)
}
