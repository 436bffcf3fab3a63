//! Between a [`Table`] and the file's types.

use super::schema::{self, File};
use super::{Flaw, LoadError, VERSION, five};
use crate::{AnyGame, MAX_NAME_CHARS, Player, Table};

pub fn to_file(table: &Table) -> File {
    let (game, (lines, current)) = match &table.game {
        AnyGame::Five(game) => five::write(game),
    };
    let players = table.players.iter().map(write_player).collect();
    File { version: VERSION, game, players, draws: table.earlier_draws, lines, current }
}

pub fn to_table(file: File) -> Result<Table, LoadError> {
    let game = match file.game {
        schema::Game::FiveInARow { size, rule, length } => {
            AnyGame::Five(five::read(five::setup(size, rule, length)?, file.lines, file.current)?)
        }
    };
    if file.players.len() != game.seats() {
        return Err(LoadError::Flaw(Flaw::PlayerCount));
    }
    let players = file.players.into_iter().map(read_player).collect::<Result<_, _>>()?;
    Ok(Table { game, players, earlier_draws: file.draws })
}

fn write_player(player: &Player) -> schema::Player {
    schema::Player { name: player.name.clone(), number: player.number, wins: player.wins }
}

fn read_player(player: schema::Player) -> Result<Player, LoadError> {
    if player.name.chars().count() > MAX_NAME_CHARS {
        return Err(LoadError::Flaw(Flaw::LongName));
    }
    Ok(Player { name: player.name, number: player.number, wins: player.wins })
}
