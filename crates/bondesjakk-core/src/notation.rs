//! Squares as text: `h8` on a board with edges, `3,-2` on the unbounded one.

use crate::{BoardSize, Cell, Mark, Move};

const RESIGNS: [&str; 2] = ["x-resigns", "o-resigns"];

const TIMEOUTS: [&str; 2] = ["x-timeout", "o-timeout"];

/// Text that is not a move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, {text:?}, is not a square")]
pub struct NotationError {
    /// Which move of the text it is, from 1.
    pub number: usize,
    /// The start of the text that could not be read.
    pub text: String,
}

/// `a`…`z`, `aa`, `ab`…, or the signed number on the unbounded board.
pub fn column_name(x: i32, size: BoardSize) -> String {
    if size.side().is_none() || x < 0 {
        return x.to_string();
    }
    let mut letters = Vec::new();
    let mut left = x as u32 + 1;
    while left > 0 {
        letters.push(char::from(b'a' + ((left - 1) % 26) as u8));
        left = (left - 1) / 26;
    }
    letters.iter().rev().collect()
}

/// The row's number, from 1 at the bottom, or the signed number on the unbounded board.
pub fn row_name(y: i32, size: BoardSize) -> String {
    (i64::from(y) + i64::from(size.side().is_some())).to_string()
}

/// The name of a square.
pub fn cell_name(cell: Cell, size: BoardSize) -> String {
    let mut name = column_name(cell.x, size);
    if size.side().is_none() {
        name.push(',');
    }
    name + &row_name(cell.y, size)
}

/// A move as one word: the name of its square, or one like `x-resigns`, `o-timeout`, `pass`,
/// `drawn`, `foul:j8`, `+x:h8` and `-o:i9`.
pub fn move_name(played: Move, size: BoardSize) -> String {
    let on = |prefix: &str, cell| format!("{prefix}:{}", cell_name(cell, size));
    match played {
        Move::Place(cell) => cell_name(cell, size),
        Move::Resign(mark) => RESIGNS[mark.index()].to_owned(),
        Move::Timeout(mark) => TIMEOUTS[mark.index()].to_owned(),
        Move::Pass => "pass".to_owned(),
        Move::Draw => "drawn".to_owned(),
        Move::Foul(cell) => on("foul", cell),
        Move::Add(cell, mark) => on(["+x", "+o"][mark.index()], cell),
        Move::Remove(cell, mark) => on(["-x", "-o"][mark.index()], cell),
    }
}

/// Reads what [`move_name`] writes, in either case.
pub fn parse_move(word: &str, size: BoardSize) -> Option<Move> {
    if let Some(cell) = parse_cell(word, size) {
        return Some(Move::Place(cell));
    }
    let word = word.to_ascii_lowercase();
    let Some((prefix, square)) = word.split_once(':') else {
        let [x, o] = Mark::ALL;
        let [resigns, timeout] = [Move::Resign, Move::Timeout];
        let others = [resigns(x), resigns(o), timeout(x), timeout(o), Move::Pass, Move::Draw];
        return others.into_iter().find(|&other| word == move_name(other, size));
    };
    let cell = parse_cell(square, size)?;
    match prefix {
        "foul" => Some(Move::Foul(cell)),
        "+x" => Some(Move::Add(cell, Mark::X)),
        "+o" => Some(Move::Add(cell, Mark::O)),
        "-x" => Some(Move::Remove(cell, Mark::X)),
        "-o" => Some(Move::Remove(cell, Mark::O)),
        _ => None,
    }
}

/// Reads exactly one square. It may lie off the board.
pub fn parse_cell(text: &str, size: BoardSize) -> Option<Cell> {
    let (cell, rest) = cell(text.trim(), size)?;
    rest.is_empty().then_some(cell)
}

/// Reads moves as people type them: in either case, run together, numbered, or separated by
/// spaces, commas or new lines. The squares may lie off the board.
///
/// ```
/// # use bondesjakk_core::{BoardSize, Cell, parse_cells};
/// let cells = parse_cells("1. H8i9, 2) a1", BoardSize::default());
/// assert_eq!(cells, Ok(vec![Cell::new(7, 7), Cell::new(8, 8), Cell::new(0, 0)]));
/// ```
pub fn parse_cells(text: &str, size: BoardSize) -> Result<Vec<Cell>, NotationError> {
    let mut cells = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let start = after_move_number(rest, size).unwrap_or(rest);
        let Some((cell, after)) = cell(start, size) else {
            let text = start.chars().take_while(|c| !c.is_whitespace()).take(24).collect();
            return Err(NotationError { number: cells.len() + 1, text });
        };
        cells.push(cell);
        rest = after.trim_start_matches(is_separator);
    }
    Ok(cells)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}

fn after_move_number(text: &str, size: BoardSize) -> Option<&str> {
    let (_, after) = digits(text)?;
    let unpunctuated = after.trim_start_matches(['.', ')', ':']);
    let next = unpunctuated.trim_start();
    // A bare number could be half of a signed pair, but not of a lettered square.
    let bare =
        size.side().is_some() && next.len() < after.len() && next.starts_with(char::is_alphabetic);
    (!next.is_empty() && (unpunctuated.len() < after.len() || bare)).then_some(next)
}

fn cell(text: &str, size: BoardSize) -> Option<(Cell, &str)> {
    if size.side().is_some() { lettered(text) } else { pair(text) }
}

fn lettered(text: &str) -> Option<(Cell, &str)> {
    let (letters, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let column = letters.bytes().try_fold(0i32, |sum, letter| {
        sum.checked_mul(26)?.checked_add(i32::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    let (row, rest) = digits(rest)?;
    (column > 0).then_some((Cell::new(column - 1, row - 1), rest))
}

fn pair(text: &str) -> Option<(Cell, &str)> {
    let inside = text.strip_prefix('(');
    let (x, rest) = signed(inside.unwrap_or(text))?;
    let (y, rest) = signed(rest.trim_start().strip_prefix(',')?)?;
    let rest = if inside.is_some() { rest.trim_start().strip_prefix(')')? } else { rest };
    Some((Cell::new(x, y), rest))
}

fn signed(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_start();
    match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => digits(rest).map(|(number, rest)| (-number, rest)),
        None => digits(text.strip_prefix('+').unwrap_or(text)),
    }
}

fn digits(text: &str) -> Option<(i32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}
