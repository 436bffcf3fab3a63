//! Turning and mirroring.

use bondesjakk_core::{Board, Cell};

/// A step to the right and a step up. Wide enough for any two squares' difference.
pub type Offset = (i64, i64);

/// The eight ways to turn and mirror a square.
pub const TURNS: [fn(Offset) -> Offset; 8] = [
    |(x, y)| (x, y),
    |(x, y)| (-y, x),
    |(x, y)| (-x, -y),
    |(x, y)| (y, -x),
    |(x, y)| (-x, y),
    |(x, y)| (x, -y),
    |(x, y)| (y, x),
    |(x, y)| (-y, -x),
];

pub fn offset(cell: Cell, from: Cell) -> Offset {
    (i64::from(cell.x) - i64::from(from.x), i64::from(cell.y) - i64::from(from.y))
}

/// Whether two moves give the same shape, turned or mirrored. The board's edges do not count, so
/// the axes need not pass through its centre.
pub fn are_alike(board: &Board, first: Cell, second: Cell) -> bool {
    let marks_seen_from = |cell: Cell, turn: fn(Offset) -> Offset| {
        let mut marks: Vec<_> =
            board.marks().map(|(at, mark)| (turn(offset(at, cell)), mark.index())).collect();
        marks.sort_unstable();
        marks
    };
    let from_second = marks_seen_from(second, TURNS[0]);
    TURNS.into_iter().any(|turn| marks_seen_from(first, turn) == from_second)
}
