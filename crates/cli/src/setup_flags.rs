//! The flags that describe a game, the same for every subcommand.

use bondesjakk_core::*;
use controller::save::LoadError;
use controller::{AnyGame, Player, Refused, Table};

use crate::Failure;

#[derive(clap::Args)]
#[group(id = "setup")]
pub struct SetupFlags {
    /// Squares a side, 3 to 1000000, or "unbounded"
    #[arg(long, default_value = "15", value_parser = size)]
    size: BoardSize,
    /// freestyle, exact, caro or renju
    #[arg(long, default_value = "freestyle", value_parser = rule)]
    rule: Rule,
    /// How many in a row win, 3 to 6 [default: 5, or the side of a smaller board]
    #[arg(long)]
    length: Option<u8>,
    /// The moves so far, such as "h8 i9"
    #[arg(long, default_value = "", allow_hyphen_values = true, hide_default_value = true)]
    moves: String,
    /// A player's name; repeat it for each player, in order of play
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
}

pub fn rule_key(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "freestyle",
        Rule::Exact => "exact",
        Rule::Caro => "caro",
        Rule::Renju => "renju",
    }
}

fn rule(text: &str) -> Result<Rule, &'static str> {
    let known = Rule::ALL.into_iter().find(|&rule| rule_key(rule).eq_ignore_ascii_case(text));
    known.ok_or("expected freestyle, exact, caro or renju")
}

fn size(text: &str) -> Result<BoardSize, &'static str> {
    if text.eq_ignore_ascii_case("unbounded") {
        return Ok(BoardSize::UNBOUNDED);
    }
    let size = text.parse().ok().and_then(|side| BoardSize::square(side).ok());
    size.ok_or("expected 3 to 1000000, or unbounded")
}

impl SetupFlags {
    pub fn setup(&self) -> Result<Setup, Failure> {
        let usual = self.size.side().map_or(5, |side| side.min(5) as u8);
        Setup::new(self.size, self.rule, self.length.unwrap_or(usual)).map_err(Failure::Setup)
    }

    fn cells(&self) -> Result<Vec<Cell>, Failure> {
        parse_cells(&self.moves, self.size).map_err(|NotationError { number, text }| {
            Failure::Moves(LoadError::Unreadable { number, text })
        })
    }

    pub fn game(&self) -> Result<Game, Failure> {
        let mut game = Game::new(Position::new(self.setup()?));
        for (cell, number) in self.cells()?.into_iter().zip(1..) {
            game.play(Move::Place(cell)).map_err(|error| {
                let why = match error {
                    PlayError::Refused(why) => {
                        Refused::Square { name: cell_name(cell, self.size), why }
                    }
                    PlayError::Full(_) => Refused::RecordFull,
                };
                Failure::Moves(LoadError::Illegal { number, in_variation: false, why })
            })?;
        }
        Ok(game)
    }

    pub fn table(&self) -> Result<Table, Failure> {
        let players =
            self.names.iter().zip(1..=u8::MAX).map(|(name, number)| Player::new(number, name));
        let game = AnyGame::Five(self.game()?);
        if self.names.len() > game.seats() {
            return Err(Failure::Moves(LoadError::Flaw(controller::save::Flaw::PlayerCount)));
        }
        Ok(Table::new(game, players))
    }
}
