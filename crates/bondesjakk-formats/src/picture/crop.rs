//! Which part of the board a picture shows.

use bondesjakk_core::{BoardSize, Cell, Region};

use crate::WriteError;

const MAX_SIDE: i32 = 60;
/// The free lines round the stones.
const CROP_MARGIN: i32 = 2;
const HUGE_BOARD_MARGIN: i32 = 4;
const CROP_FEWEST_LINES: i32 = 7;
const HUGE_BOARD_FEWEST_LINES: i32 = 15;

/// It holds all of `cells`. Of a board that is too large to draw, it is a square round them.
pub fn shown_region(
    size: BoardSize,
    cells: impl IntoIterator<Item = Cell>,
    is_cropped: bool,
) -> Result<Region, WriteError> {
    let board = size.region();
    if !is_cropped && size.side().is_some_and(|side| side <= MAX_SIDE as u32) {
        return Ok(board);
    }
    let used = Region::around(cells).unwrap_or(Region { min: size.centre(), max: size.centre() });
    let [columns, rows] = sides(used);
    let longest = columns.max(rows);
    if longest > MAX_SIDE {
        return Err(WriteError::TooWide(MAX_SIDE as u32));
    }
    let along = |axis: fn(Cell) -> i32| {
        let ends = |region: Region| [region.min, region.max].map(axis);
        if !is_cropped {
            let count = (longest + 2 * HUGE_BOARD_MARGIN).clamp(HUGE_BOARD_FEWEST_LINES, MAX_SIDE);
            return widen(ends(used), count, ends(board));
        }
        let [first, last] = ends(used.grown(CROP_MARGIN).kept_within(board));
        widen([first, last], (last - first + 1).max(CROP_FEWEST_LINES), ends(board))
    };
    let (x, y) = (along(|cell| cell.x), along(|cell| cell.y));
    Ok(Region { min: Cell::new(x[0], y[0]), max: Cell::new(x[1], y[1]) })
}

/// The first and last of `count` lines with `used` in their middle, as far as the board allows.
fn widen(used: [i32; 2], count: i32, board: [i32; 2]) -> [i32; 2] {
    let count = count.min(board[1].saturating_sub(board[0]).saturating_add(1));
    let spare = count - (used[1] - used[0] + 1);
    let first = (used[0] - spare / 2).clamp(board[0], board[1] - (count - 1));
    [first, first + count - 1]
}

/// Columns and rows.
pub fn sides(Region { min, max }: Region) -> [i32; 2] {
    [max.x.saturating_sub(min.x), max.y.saturating_sub(min.y)].map(|span| span.saturating_add(1))
}
