//! The set-up and moves of five-in-a-row in a file.

use bondesjakk_core::{BoardSize, Game, Position, Rule, Setup, SetupError, move_name, parse_move};

use super::schema::{self, Line, Place};
use super::{LoadError, lines};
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

pub fn read(setup: Setup, lines: Vec<Line>, current: Option<Place>) -> Result<Game, LoadError> {
    let (record, current) = lines::read(lines, current, |word| parse_move(word, setup.size()))?;
    Game::replay(Position::new(setup), record, current).map_err(|illegal| LoadError::Illegal {
        number: illegal.number,
        in_variation: illegal.in_variation,
        why: Refused::Square {
            name: move_name(illegal.played, setup.size()),
            why: illegal.refusal,
        },
    })
}
