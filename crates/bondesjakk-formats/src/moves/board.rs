//! Which board a move string is for.

use bondesjakk_core::{BoardSize, Cell, Mark, cell_name};

use super::lines::Script;
use super::words::Word;
use crate::{Cause, Place, ReadError};

const COMMON_SIDES: [u32; 3] = [15, 19, 20];
/// A square further than this from every other is not part of the same fight.
const NEAR: u32 = 8;

/// Also takes the sides' letters off squares such as `Xh8`.
pub fn choose(script: &mut Script, usual: BoardSize) -> Result<BoardSize, ReadError> {
    if let Some(size) = script.size {
        return Ok(size);
    }
    let usual = if usual == BoardSize::UNBOUNDED { BoardSize::default() } else { usual };
    let mut cells = squares(&script.words);
    if cells.iter().all(|&cell| usual.contains(cell)) {
        return Ok(usual);
    }
    if has_side_letters(&cells) {
        script.words = script.words.iter().flat_map(|&word| without_side_letter(word)).collect();
        cells = squares(&script.words);
    }
    if let Some(index) = likely_typo(&cells) {
        return Err(Cause::LikelyTypo(cell_name(cells[index], usual)).at(Place::Move(index + 1)));
    }
    if cells.iter().all(|&cell| usual.contains(cell)) {
        return Ok(usual);
    }
    let needed = cells.iter().map(|cell| cell.x.max(cell.y).max(0) as u32 + 1).max().unwrap_or(0);
    let side = COMMON_SIDES.into_iter().find(|&side| side >= needed).unwrap_or(needed);
    BoardSize::square(side).map_err(|_| Cause::Size.at(Place::Whole))
}

/// Whether these squares, with no size, would be refused or read as others.
pub fn would_be_doubted(cells: &[Cell]) -> bool {
    has_side_letters(cells) || likely_typo(cells).is_some()
}

fn squares(words: &[Word]) -> Vec<Cell> {
    words
        .iter()
        .filter_map(|word| if let Word::Square(cell) = word { Some(*cell) } else { None })
        .collect()
}

/// The side that the first of a column's two letters would name, and the square without it.
fn side_letter(cell: Cell) -> Option<(Mark, Cell)> {
    let side = match u8::try_from(cell.x / 26 - 1).ok()?.checked_add(b'a')? {
        b'x' | b'b' => Mark::X,
        b'o' | b'w' => Mark::O,
        _ => return None,
    };
    (cell.y < 26).then_some((side, Cell::new(cell.x % 26, cell.y)))
}

fn has_side_letters(cells: &[Cell]) -> bool {
    let sides: Option<Vec<_>> = cells.iter().map(|&cell| Some(side_letter(cell)?.0)).collect();
    sides.is_some_and(|sides| sides.len() == 1 || Mark::ALL.iter().all(|side| sides.contains(side)))
}

fn without_side_letter(word: Word) -> Vec<Word> {
    match if let Word::Square(cell) = word { side_letter(cell) } else { None } {
        Some((side, cell)) => vec![Word::Side(side), Word::Square(cell)],
        None => vec![word],
    }
}

/// A slip of the hand spoils the column or the row of a square in a game on a common board.
fn likely_typo(cells: &[Cell]) -> Option<usize> {
    const MOST_SLIPS: usize = 10;
    let is_common = |index: i32| index < COMMON_SIDES[2] as i32;
    let mut outside: Vec<_> = (0..cells.len()).collect();
    outside.retain(|&index| !is_common(cells[index].x) || !is_common(cells[index].y));
    if outside.len() > MOST_SLIPS.min(cells.len() / 2) {
        return None;
    }
    outside.into_iter().find(|&index| {
        let cell = cells[index];
        let is_near =
            |other: &&Cell| cell.x.abs_diff(other.x).max(cell.y.abs_diff(other.y)) <= NEAR;
        (is_common(cell.x) || is_common(cell.y)) && cells.iter().filter(is_near).count() == 1
    })
}
