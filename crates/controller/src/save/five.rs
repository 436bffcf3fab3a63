//! The set-up and moves of five-in-a-row in a file.

use bondesjakk_core::*;

use super::schema::{self, Line, Place};
use super::{Flaw, LoadError, lines};
use crate::Refused;

pub fn write(game: &Game) -> (schema::Game, (Vec<Line>, Option<Place>)) {
    let setup = game.position().setup();
    let size = setup
        .size()
        .side()
        .map_or(schema::Size::Unbounded, |side| schema::Size::Square(side.into()));
    let rule = match setup.rule() {
        Rule::Freestyle => schema::Rule::Freestyle,
        Rule::Exact => schema::Rule::Exact,
        Rule::Caro => schema::Rule::Caro,
        Rule::Renju => schema::Rule::Renju,
    };
    let header = schema::Game::FiveInARow { size, rule, length: setup.length().into() };
    (header, lines::write(game, |played| move_name(played, setup.size())))
}

pub fn setup(size: schema::Size, rule: schema::Rule, length: u32) -> Result<Setup, SetupError> {
    let size = match size {
        schema::Size::Square(side) => {
            BoardSize::square(side.try_into().map_err(|_| SetupError::Side)?)?
        }
        schema::Size::Unbounded => BoardSize::UNBOUNDED,
    };
    let rule = match rule {
        schema::Rule::Freestyle => Rule::Freestyle,
        schema::Rule::Exact => Rule::Exact,
        schema::Rule::Caro => Rule::Caro,
        schema::Rule::Renju => Rule::Renju,
    };
    Setup::new(size, rule, length.try_into().map_err(|_| SetupError::Length)?)
}

pub fn write_set_up(game: &Game) -> Option<schema::SetUp> {
    let (position, placed) = (game.position(), game.history().filter_map(Move::cell).count());
    if position.board().len() == placed && position.to_move().index() == placed % 2 {
        return None;
    }
    let start = game.start();
    let [x, o] = Mark::ALL.map(|mark| {
        lines::rows(
            start.cells_of(mark).into_iter().map(|cell| cell_name(cell, start.setup().size())),
        )
    });
    Some(schema::SetUp {
        x,
        o,
        first: if start.to_move() == Mark::X { schema::Mark::X } else { schema::Mark::O },
    })
}

pub fn start(setup: Setup, set_up: Option<schema::SetUp>) -> Result<Position, LoadError> {
    let Some(schema::SetUp { x, o, first }) = set_up else { return Ok(Position::new(setup)) };
    let words = [(&x, Mark::X), (&o, Mark::O)].into_iter().flat_map(|(rows, mark)| {
        rows.iter().flat_map(|row| row.split_whitespace()).map(move |word| (word, mark))
    });
    let marks: Option<Vec<_>> = words
        .take(MAX_MOVES + 1)
        .map(|(word, mark)| Some((parse_cell(word, setup.size())?, mark)))
        .collect();
    if marks.as_ref().is_some_and(|marks| marks.len() > MAX_MOVES) {
        return Err(LoadError::TooManyMoves);
    }
    marks
        .and_then(|marks| Position::arranged(setup, &marks, Mark::ALL[first as usize]).ok())
        .ok_or(LoadError::Flaw(Flaw::SetUp))
}

pub fn read(start: Position, lines: Vec<Line>, current: Option<Place>) -> Result<Game, LoadError> {
    let setup = start.setup();
    let (record, current) = lines::read(lines, current, |word| parse_move(word, setup.size()))?;
    Game::replay(start, record, current).map_err(|illegal| LoadError::Illegal {
        number: illegal.number,
        in_variation: illegal.in_variation,
        why: Refused::Square {
            name: move_name(illegal.played, setup.size()),
            why: illegal.refusal,
        },
    })
}
