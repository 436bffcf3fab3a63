//! Moves as people type them.

use bondesjakk_core::{BoardSize, Cell, Mark, NotationError, parse_cells};
use game_record::Position as _;

use crate::moves::Move;
use crate::position::Position;
use crate::stage::Stage;

const KEYWORDS: [&str; 6] = ["take", "declare", "offer", "keep", "pass", "draw"];

/// What was typed, before the position has given it its meaning.
#[derive(Clone, Copy)]
enum Typed {
    Square(Cell),
    /// Offers one, or accepts.
    Draw,
    Move(Move),
}

/// Reads squares as [`parse_cells`] does, among the words `take x`, `take o`, `take 2`,
/// `declare N`, `offer SQUARE…`, `keep SQUARE`, `pass` and `draw`. The moves stop with the first
/// that the rules refuse, so that playing them gives the reason.
pub fn read_typed(text: &str, position: &Position) -> Result<Vec<Move>, NotationError> {
    let words = read_words(text, position.board().setup().size())?;
    let mut position = position.clone();
    let mut moves = Vec::with_capacity(words.len());
    for typed in words {
        let played = meaning(typed, &position);
        // In Taraguchi, to begin offering is to choose the ten offers.
        if let Move::Offer(_) = played
            && let Some(Stage::ChooseSide { or: Some(ten @ Move::Declare(_)) }) = position.stage()
            && position.play(ten).is_ok()
        {
            moves.push(ten);
        }
        moves.push(played);
        if position.play(played).is_err() {
            break;
        }
    }
    Ok(moves)
}

/// The squares and passes of a text, as marks. None if it has other words too.
pub(crate) fn read_plain(text: &str, size: BoardSize) -> Result<Option<Vec<Move>>, NotationError> {
    let plain = |typed| match typed {
        Typed::Square(cell) => Some(Move::Place(cell)),
        Typed::Move(Move::Pass) => Some(Move::Pass),
        Typed::Draw | Typed::Move(_) => None,
    };
    Ok(read_words(text, size)?.into_iter().map(plain).collect())
}

fn meaning(typed: Typed, position: &Position) -> Move {
    match typed {
        Typed::Square(cell) => position.move_at(cell),
        Typed::Move(played) => played,
        Typed::Draw => match position.seat_to_act() {
            Some(seat) if position.seat_offered_draw().is_none() => {
                Move::OfferDraw(position.side_of(seat))
            }
            _ => Move::Draw,
        },
    }
}

fn read_words(text: &str, size: BoardSize) -> Result<Vec<Typed>, NotationError> {
    let is_keyword =
        |word: &str| KEYWORDS.iter().any(|known| known.eq_ignore_ascii_case(bare(word)));
    let words: Vec<_> = text.split_whitespace().collect();
    let mut typed = Vec::new();
    for phrase in words.chunk_by(|_, next| !is_keyword(next)) {
        read_phrase(phrase, size, &mut typed).map_err(|error| NotationError {
            number: typed.len() + error.number,
            text: error.text,
        })?;
    }
    Ok(typed)
}

/// A phrase is a keyword with what follows it, or squares alone.
fn read_phrase(
    phrase: &[&str],
    size: BoardSize,
    typed: &mut Vec<Typed>,
) -> Result<(), NotationError> {
    let unreadable = || {
        let text = phrase[..phrase.len().min(2)].join(" ").chars().take(24).collect();
        NotationError { number: 1, text }
    };
    let squares_from = |index: usize| parse_cells(&phrase[index..].join(" "), size);
    let keyword = bare(phrase[0]).to_ascii_lowercase();
    let argument = phrase.get(1).map(|word| bare(word).to_ascii_lowercase()).unwrap_or_default();
    let (leading, words_used) = match (keyword.as_str(), argument.as_str()) {
        ("take", "x") => (Typed::Move(Move::Take(Mark::X)), 2),
        ("take", "o") => (Typed::Move(Move::Take(Mark::O)), 2),
        ("take", "2") => (Typed::Move(Move::PlaceTwo), 2),
        ("take", _) | ("offer" | "keep", "") => return Err(unreadable()),
        ("declare", count) => {
            (Typed::Move(Move::Declare(count.parse().map_err(|_| unreadable())?)), 2)
        }
        ("pass", _) => (Typed::Move(Move::Pass), 1),
        ("draw", _) => (Typed::Draw, 1),
        ("offer", _) => {
            typed.extend(squares_from(1)?.into_iter().map(|cell| Typed::Move(Move::Offer(cell))));
            return Ok(());
        }
        ("keep", _) => {
            let mut squares = squares_from(1)?.into_iter();
            typed.push(Typed::Move(Move::Keep(squares.next().ok_or_else(unreadable)?)));
            typed.extend(squares.map(Typed::Square));
            return Ok(());
        }
        _ => {
            typed.extend(squares_from(0)?.into_iter().map(Typed::Square));
            return Ok(());
        }
    };
    typed.push(leading);
    typed.extend(squares_from(words_used)?.into_iter().map(Typed::Square));
    Ok(())
}

fn bare(word: &str) -> &str {
    word.trim_end_matches([',', ';'])
}
