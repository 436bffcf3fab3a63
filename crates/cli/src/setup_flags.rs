//! The flags that describe a game, the same for every subcommand.

use bondesjakk_core::*;
use club::{Fouls, Opening, Rules};
use save_file::{Flaw, LoadError};
use table::MoveError;

use crate::Failure;

#[derive(clap::Args)]
#[group(id = "setup")]
pub struct SetupFlags {
    /// Squares a side, 3 to 1000000, or "unbounded"
    #[arg(long, default_value = "15", value_parser = size)]
    size: BoardSize,
    /// freestyle, exact, caro, caro-exact or renju [default: freestyle, or renju where club rules need it]
    #[arg(long, value_parser = rule)]
    rule: Option<Rule>,
    /// How many in a row win, 3 to 6 [default: 5, or the side of a smaller board]
    #[arg(long)]
    length: Option<u8>,
    /// The moves so far, such as "h8 i9"
    #[arg(long, default_value = "", allow_hyphen_values = true, hide_default_value = true)]
    pub moves: String,
}

pub fn rule(text: &str) -> Result<Rule, &'static str> {
    Rule::from_key(text).ok_or("expected freestyle, exact, caro, caro-exact or renju")
}

pub fn size(text: &str) -> Result<BoardSize, &'static str> {
    if text.eq_ignore_ascii_case("unbounded") {
        return Ok(BoardSize::UNBOUNDED);
    }
    let size = text.parse().ok().and_then(|side| BoardSize::square(side).ok());
    size.ok_or("expected 3 to 1000000, or unbounded")
}

pub fn opening(text: &str) -> Result<Opening, String> {
    let keys: Vec<_> = Opening::ALL.iter().map(|opening| opening.key()).collect();
    Opening::from_key(text).ok_or_else(|| format!("expected one of {}", keys.join(", ")))
}

impl SetupFlags {
    pub fn setup(&self) -> Result<Setup, Failure> {
        self.setup_or(Rule::Freestyle)
    }

    pub fn setup_or(&self, usual_rule: Rule) -> Result<Setup, Failure> {
        let usual = self.size.side().map_or(5, |side| side.min(5) as u8);
        Setup::new(self.size, self.rule.unwrap_or(usual_rule), self.length.unwrap_or(usual))
            .map_err(Failure::Setup)
    }

    pub fn start_under(&self, rules: Rules) -> Result<club::Position, Failure> {
        let needs_renju = rules.opening.needs_renju() || rules.fouls == Fouls::Lose;
        let setup = self.setup_or(if needs_renju { Rule::Renju } else { Rule::Freestyle })?;
        club::Position::new(Position::new(setup), rules)
            .map_err(|_| Failure::Moves(LoadError::Flaw(Flaw::ClubRules)))
    }

    /// The moves may have the words of club play among them.
    pub fn game_from(&self, start: club::Position) -> Result<club::Game, Failure> {
        let moves =
            club::read_typed(&self.moves, &start).map_err(|NotationError { number, text }| {
                Failure::Moves(LoadError::Unreadable { number, text })
            })?;
        let mut game = club::Game::new(start);
        for (played, number) in moves.into_iter().zip(1..) {
            game.play(played).map_err(|error| {
                let why = match error {
                    PlayError::Full(_) => MoveError::RecordFull,
                    PlayError::Refused(why) => MoveError::of_club(played, why, self.size),
                };
                Failure::Moves(LoadError::Illegal { number, in_variation: false, why })
            })?;
        }
        Ok(game)
    }

    pub fn game(&self) -> Result<Game, Failure> {
        game_after(self.setup()?, &self.moves).map_err(Failure::Moves)
    }

    /// A composed renju problem may list its marks in an order that could not be played.
    pub fn problem(&self) -> Result<Game, Failure> {
        self.game().or_else(|failure| match failure {
            Failure::Moves(LoadError::Illegal {
                why: MoveError::Square { why: SquareRefusal::Forbidden(_), .. },
                ..
            }) => {
                let cells = parse_cells(&self.moves, self.size).unwrap_or_default();
                Position::composed(self.setup()?, cells).map(Game::new).map_err(|_| failure)
            }
            _ => Err(failure),
        })
    }
}

pub fn game_after(setup: Setup, moves: &str) -> Result<Game, LoadError> {
    let cells = parse_cells(moves, setup.size())
        .map_err(|NotationError { number, text }| LoadError::Unreadable { number, text })?;
    let mut game = Game::new(Position::new(setup));
    for (cell, number) in cells.into_iter().zip(1..) {
        game.play(Move::Place(cell)).map_err(|error| {
            let why = match error {
                PlayError::Refused(why) => {
                    MoveError::Square { name: cell_name(cell, setup.size()), why }
                }
                PlayError::Full(_) => MoveError::RecordFull,
            };
            LoadError::Illegal { number, in_variation: false, why }
        })?;
    }
    Ok(game)
}

/// Reads the value of `--swamp-rules`.
pub fn race_rules(text: &str) -> Result<swamp_game::RaceRules, &'static str> {
    swamp_game::RaceRules::from_key(text).ok_or("expected classic or lively")
}
