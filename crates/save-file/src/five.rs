//! The set-up and moves of five-in-a-row in a file.

use bondesjakk_core::*;
use bondesjakk_formats::ReadError;
use game_record::WalkProgress;
use table::MoveError;

use crate::error::{Flaw, LoadError};
use crate::fields::rows;
use crate::schema;

pub fn write_header(setup: Setup) -> schema::Game {
    let size = match setup.size().side() {
        Some(side) => schema::Size::Square(side.into()),
        None => schema::Size::Unbounded,
    };
    let rule = match setup.rule() {
        Rule::Freestyle => schema::Rule::Freestyle,
        Rule::Exact => schema::Rule::Exact,
        Rule::Caro => schema::Rule::Caro,
        Rule::CaroExact => schema::Rule::CaroExact,
        Rule::Renju => schema::Rule::Renju,
    };
    schema::Game::FiveInARow { size, rule, length: setup.length().into() }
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
        schema::Rule::CaroExact => Rule::CaroExact,
        schema::Rule::Renju => Rule::Renju,
    };
    Setup::new(size, rule, length.try_into().map_err(|_| SetupError::Length)?)
}

pub fn write_set_up(start: &Position) -> Option<schema::SetUp> {
    if start.board().is_empty() && start.to_move() == Mark::X {
        return None;
    }
    let name = |cell| cell_name(cell, start.setup().size());
    let [x, o] = Mark::ALL.map(|mark| rows(start.cells_of(mark).into_iter().map(name)));
    let first = if start.to_move() == Mark::X { schema::Mark::X } else { schema::Mark::O };
    Some(schema::SetUp { x, o, first })
}

pub fn start(setup: Setup, set_up: Option<schema::SetUp>) -> Result<Position, LoadError> {
    let Some(schema::SetUp { x, o, first }) = set_up else { return Ok(Position::new(setup)) };
    let words = [(&x, Mark::X), (&o, Mark::O)].into_iter().flat_map(|(rows, mark)| {
        rows.iter().flat_map(|row| row.split_whitespace()).map(move |word| (word, mark))
    });
    let marks: Option<Vec<_>> = words
        .take(MAX_LINE_MOVES + 1)
        .map(|(word, mark)| Some((parse_cell(word, setup.size())?, mark)))
        .collect();
    if marks.as_ref().is_some_and(|marks| marks.len() > MAX_LINE_MOVES) {
        return Err(LoadError::TooManyMoves);
    }
    marks
        .and_then(|marks| Position::arranged(setup, &marks, Mark::ALL[first as usize]).ok())
        .ok_or(LoadError::Flaw(Flaw::SetUp))
}

pub fn replay(
    mut start: club::Position,
    record: Record<club::Move>,
    current: NodeId,
    progress: &WalkProgress,
) -> Result<club::Game, LoadError> {
    let size = start.board().setup().size();
    let Some(illegal) = record.first_illegal_move(&mut start, progress).map_err(ReadError::from)?
    else {
        return Ok(club::Game::from_legal(start, record, current));
    };
    let why = MoveError::of_club(illegal.played, illegal.refusal, size);
    Err(LoadError::Illegal { number: illegal.number, in_variation: illegal.in_variation, why })
}
