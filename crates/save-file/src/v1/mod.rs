//! Version 1, which is only read. It has only moves on the board, and one set of choices in a swap
//! opening for the whole tree.

mod lines;
mod schema;

use bondesjakk_core::{self as board, move_name, parse_move};
pub use schema::File;
use schema::{Line, Opening, Place};
use table::{Game, MoveError, Table};

use crate::error::{Flaw, LoadError};
use crate::{five, players, swamp};

pub fn read(mut file: File) -> Result<Table, LoadError> {
    let (opening, swaps) = opening(file.opening);
    let game = match file.game {
        crate::schema::Game::FiveInARow { size, rule, length } => {
            let board = five::start(five::setup(size, rule, length)?, file.set_up)?;
            let start = club::Position::new(board, opening.into())
                .map_err(|_| LoadError::Flaw(Flaw::ClubRules))?;
            Game::Five(read_five(start, swaps, file.lines, file.current)?)
        }
        crate::schema::Game::Swamp { .. } if file.set_up.is_some() => {
            return Err(LoadError::Flaw(Flaw::SetUp));
        }
        crate::schema::Game::Swamp { .. } if opening != club::Opening::Free => {
            return Err(LoadError::Flaw(Flaw::ClubRules));
        }
        crate::schema::Game::Swamp { board, rules, hexes, seed, rolls } => {
            let rules = swamp::read_rules(rules);
            let race = table::race_text::race(&hexes, seed, &rolls, file.players.len(), rules)?;
            let read_move = |word: &str| swamp_game::parse_move(word, race.view().board());
            let tree = lines::read(file.lines, file.current, read_move);
            swamp::replay(race, board, tree)?
        }
    };
    if swaps.swapped == Some(true) {
        file.players.reverse();
    }
    players::seat(game, file.players, file.draws, file.clock)
}

fn opening(opening: Option<Opening>) -> (club::Opening, club::Swaps) {
    let mut swaps = club::Swaps::default();
    let opening = match opening {
        None => club::Opening::Free,
        Some(Opening::Pro) => club::Opening::Pro,
        Some(Opening::LongPro) => club::Opening::LongPro,
        Some(Opening::Swap { swapped }) => {
            swaps.swapped = swapped;
            club::Opening::Swap
        }
        Some(Opening::Swap2 { extended, swapped }) => {
            swaps.placed_two = extended;
            swaps.swapped = swapped;
            club::Opening::Swap2
        }
    };
    (opening, swaps)
}

fn read_five(
    start: club::Position,
    swaps: club::Swaps,
    lines: Vec<Line>,
    current: Option<Place>,
) -> Result<club::Game, LoadError> {
    let board = start.board().clone();
    let size = board.setup().size();
    let (marks, current) = lines::read(lines, current, |word| parse_move(word, size))?;
    let (record, adopted_current) =
        club::adopt(&start, &marks, current, swaps).map_err(|_| LoadError::TooManyMoves)?;
    five::replay(start, record, adopted_current, &Default::default()).map_err(|error| {
        // The choices that were added must not count in the number of an illegal move.
        let Err(illegal) = board::Game::replay(board, marks, current) else { return error };
        let why = MoveError::Square { name: move_name(illegal.played, size), why: illegal.refusal };
        LoadError::Illegal { number: illegal.number, in_variation: illegal.in_variation, why }
    })
}
