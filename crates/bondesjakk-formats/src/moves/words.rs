//! What the words of one line mean.

use bondesjakk_core::{BoardSize, Cell, MAX_LINE_MOVES, Mark, Move, parse_cells, parse_move};
use game_record::Sign;

use crate::wording::ending_named;
use crate::{Cause, Limit};

/// Between squares on a board with edges.
const SEPARATORS: &[char] = &[
    '-', '–', '—', '−', ',', ';', ':', '.', '>', '→', '/', '|', '(', ')', '[', ']', '"', '“', '”',
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Word {
    Square(Cell),
    Pass,
    /// Says whose the next move is.
    Side(Mark),
    Sign(Sign),
    /// A number with no stop after it, which must be the next move's.
    Number(usize),
    /// A number with a stop after it, which counts moves or games.
    Ordinal(usize),
    Ending(Move),
    /// The side to move gives up.
    Resigns,
}

/// Adds the words of a line with lettered squares, as far as they can be read.
pub fn read_lettered(line: &str, words: &mut Vec<Word>) -> Result<(), Cause> {
    for word in line.split_whitespace() {
        match whole_word(word, BoardSize::default()) {
            Some(known) => words.push(known),
            None => {
                for piece in word.split_inclusive(SEPARATORS) {
                    read_piece(piece, words)?;
                }
            }
        }
        if words.len() > 5 * MAX_LINE_MOVES {
            return Err(Cause::TooLarge(Limit::LineMoves));
        }
    }
    Ok(())
}

/// Adds the words of a line with squares such as `3,-2`.
pub fn read_pairs(line: &str, words: &mut Vec<Word>) -> Result<(), Cause> {
    let size = BoardSize::UNBOUNDED;
    let worded = |word: &str| whole_word(word, size).filter(|_| word.parse::<i64>().is_err());
    let all: Vec<_> = line.split_whitespace().take(8 * MAX_LINE_MOVES).collect();
    for run in all.split_inclusive(|word| worded(word).is_some()) {
        let last = run.last().and_then(|word| worded(word));
        let squares =
            run[..run.len() - usize::from(last.is_some())].join(" ").replace(['!', '?'], "");
        let cells = parse_cells(&squares, size).map_err(|error| Cause::Unexpected(error.text))?;
        words.extend(cells.into_iter().map(Word::Square).chain(last));
    }
    Ok(())
}

pub fn whole_word(word: &str, size: BoardSize) -> Option<Word> {
    let word = word.trim_start_matches(['(', '[']).trim_end_matches([',', ';', '.', ')', ']']);
    if word == "--" {
        return Some(Word::Pass);
    }
    match parse_move(word, size) {
        Some(Move::Place(_)) if size == BoardSize::UNBOUNDED => None,
        Some(Move::Place(cell) | Move::Foul(cell)) => Some(Word::Square(cell)),
        Some(Move::Pass) => Some(Word::Pass),
        Some(played) => (!played.is_edit()).then_some(Word::Ending(played)),
        None if ["resign", "resigns"].iter().any(|known| known.eq_ignore_ascii_case(word)) => {
            Some(Word::Resigns)
        }
        None => ending_named(word).map(Word::Ending),
    }
}

/// A piece ends with its separator, if it has one.
fn read_piece(piece: &str, words: &mut Vec<Word>) -> Result<(), Cause> {
    let signed = piece.trim_end_matches(SEPARATORS);
    let bare = signed.trim_end_matches(['!', '?', '*', '#', '+']);
    if let Ok(number) = bare.parse() {
        let has_stop = piece.ends_with(['.', ')', ':']);
        words.push(if has_stop { Word::Ordinal(number) } else { Word::Number(number) });
    } else if let Some(side) = side_named(bare) {
        words.push(Word::Side(side));
    } else if bare.eq_ignore_ascii_case("pass") {
        words.push(Word::Pass);
    } else {
        let cells =
            parse_cells(bare, BoardSize::default()).map_err(|_| Cause::unexpected(signed))?;
        words.extend(cells.into_iter().map(Word::Square));
    }
    words.extend(Sign::from_text(&signed[bare.len()..]).map(Word::Sign));
    Ok(())
}

/// Whether it is a side, a pass or an ending.
pub fn is_about_moves(word: &str) -> bool {
    side_named(word).is_some() || whole_word(word, BoardSize::UNBOUNDED).is_some()
}

pub fn side_named(word: &str) -> Option<Mark> {
    let is_among = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    if is_among(&["x", "b", "black", "svart", "kryss", "●", "黑", "黒"]) {
        Some(Mark::X)
    } else if is_among(&["o", "w", "white", "hvit", "kvit", "ring", "○", "白"]) {
        Some(Mark::O)
    } else {
        None
    }
}
