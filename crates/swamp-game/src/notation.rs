//! Moves as single words: `start-c5`, `bank-c5r`, `c5r-c4g`, `c1b-home`, `end` and `play-on`.

use swamp_board::{Board, Start};

use crate::{Move, Spot, Step};

/// `bank`, `home`, or the area's name.
pub fn spot_name(spot: Spot, board: &Board) -> String {
    match spot {
        Spot::Bank => "bank".into(),
        Spot::Area(area) => board.area_name(area),
        Spot::Home => "home".into(),
    }
}

/// A start is named by its middle hex.
pub fn move_name(played: Move, board: &Board) -> String {
    match played {
        Move::Start(start) => format!("start-{}", start.places()[1].name()),
        Move::Step(Step { from, to }) => {
            format!("{}-{}", spot_name(from, board), spot_name(to, board))
        }
        Move::EndTurn => "end".into(),
        Move::PlayOn => "play-on".into(),
    }
}

/// Reads what [`move_name`] writes, in either case, and with hex numbers as well as names. `bank` and
/// `home` may be left out.
pub fn parse_move(word: &str, board: &Board) -> Option<Move> {
    let is = |text: &str, keyword| text.eq_ignore_ascii_case(keyword);
    let spot = |name: &str, if_empty| match name {
        "" => Some(if_empty),
        _ if is(name, "bank") => Some(Spot::Bank),
        _ if is(name, "home") => Some(Spot::Home),
        _ => board.area_named(name).map(Spot::Area),
    };
    match word.split_once(['-', '–']) {
        None => is(word, "end").then_some(Move::EndTurn),
        Some(_) if is(word, "play-on") => Some(Move::PlayOn),
        Some((first, middle)) if is(first, "start") => {
            Start::around(middle.parse().ok()?).map(Move::Start)
        }
        Some((from, to)) => {
            Some(Move::Step(Step { from: spot(from, Spot::Bank)?, to: spot(to, Spot::Home)? }))
        }
    }
}
