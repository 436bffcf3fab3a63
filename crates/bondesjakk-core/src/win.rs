//! The win checker. It looks only along the four lines through the square just played.

use crate::{Board, Cell, Direction, Line, Mark, Rule, Setup};

/// An unbroken row of one player's marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Row {
    /// One end.
    pub from: Cell,
    /// The other end.
    pub to: Cell,
}

/// Why a row that is long enough did not win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NearMiss {
    /// It is longer than a rule with an exact length allows.
    TooLong,
    /// Under caro, the opponent has a mark at both ends.
    Closed,
}

/// Counts successive marks from `cell`, that square included, up to `cap`.
fn count(board: &Board, cell: Cell, mark: Mark, direction: Direction, cap: i32) -> i32 {
    if cap == 0 || board.get(cell) != Some(mark) {
        return 0;
    }
    1 + count(board, cell.towards(direction, 1), mark, direction, cap - 1)
}

/// None if the row along `line` is too short to win.
pub(crate) fn judge(
    board: &Board,
    setup: Setup,
    cell: Cell,
    mark: Mark,
    line: Line,
) -> Option<Result<Row, NearMiss>> {
    let length = i32::from(setup.length());
    // The other rules must see one square further, to tell five from six.
    let cap = if setup.rule() == Rule::Freestyle { length } else { length + 1 };
    let (backward, forward) = line.directions();
    let behind = count(board, cell, mark, backward, cap);
    let ahead = count(board, cell, mark, forward, cap);
    // Both counts include `cell`.
    if behind + ahead <= length {
        return None;
    }
    let exact = behind + ahead == length + 1;
    let closes =
        |direction, steps| board.get(cell.towards(direction, steps)) == Some(mark.opponent());
    Some(match (setup.rule(), mark) {
        (Rule::Exact | Rule::CaroExact, _) | (Rule::Renju, Mark::X) if !exact => {
            Err(NearMiss::TooLong)
        }
        (Rule::Caro | Rule::CaroExact, _)
            if exact && closes(backward, behind) && closes(forward, ahead) =>
        {
            Err(NearMiss::Closed)
        }
        _ => Ok(Row {
            from: cell.towards(backward, behind - 1),
            to: cell.towards(forward, ahead - 1),
        }),
    })
}

pub(crate) fn winning_row(board: &Board, setup: Setup, cell: Cell, mark: Mark) -> Option<Row> {
    // Most lines have too few marks near the square, which is quicker to see than to count a row.
    let fewest = usize::from(setup.length().min(5) - 1);
    let lines = Line::ALL.into_iter().zip(board.neighbours_in_lines(cell, mark));
    lines
        .filter(|&(_, neighbours)| neighbours >= fewest)
        .find_map(|(line, _)| judge(board, setup, cell, mark, line)?.ok())
}

pub(crate) fn near_miss(board: &Board, setup: Setup, cell: Cell, mark: Mark) -> Option<NearMiss> {
    Line::ALL.into_iter().find_map(|line| judge(board, setup, cell, mark, line)?.err())
}
