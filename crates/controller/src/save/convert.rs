//! Between a [`Table`] and the file's types.

use std::time::Duration;

use super::schema::{self, File};
use super::{Flaw, LoadError, VERSION, club, five, swamp};
use crate::{AnyGame, Control, MAX_NAME_CHARS, Player, Table};

pub fn to_file(table: &Table) -> File {
    let (game, (lines, current)) = match &table.game {
        AnyGame::Five(game) => five::write(game),
        AnyGame::Swamp { game, number } => swamp::write(game, *number),
    };
    let players = table.players.iter().map(write_player).collect();
    File {
        version: VERSION,
        game,
        players,
        draws: table.earlier_draws,
        opening: club::write_opening(table),
        clock: table.time_control.map(club::write_clock),
        set_up: table.game.as_five().and_then(five::write_set_up),
        lines,
        current,
    }
}

pub fn to_table(file: File) -> Result<Table, LoadError> {
    let game = match file.game {
        schema::Game::FiveInARow { size, rule, length } => AnyGame::Five(five::read(
            five::start(five::setup(size, rule, length)?, file.set_up)?,
            file.lines,
            file.current,
        )?),
        schema::Game::Swamp { .. } if file.set_up.is_some() => {
            return Err(LoadError::Flaw(Flaw::SetUp));
        }
        schema::Game::Swamp { board, hexes, seed, rolls } => swamp::read(
            swamp::race(&hexes, seed, &rolls, file.players.len())?,
            board,
            file.lines,
            file.current,
        )?,
    };
    if file.players.len() != game.seats() {
        return Err(LoadError::Flaw(Flaw::PlayerCount));
    }
    let players: Vec<_> = file.players.into_iter().map(read_player).collect::<Result<_, _>>()?;
    if !Table::can_seat(&game, &players) {
        return Err(LoadError::Flaw(Flaw::Control));
    }
    let mut table = Table { earlier_draws: file.draws, ..Table::new(game, players) };
    club::read(&mut table, file.clock, file.opening)?;
    Ok(table)
}

fn write_player(player: &Player) -> schema::Player {
    let (level, program) = match &player.control {
        Control::Person => (None, None),
        Control::Computer(level) => (Some(*level), None),
        Control::Program(path) => (None, Some(path.to_string_lossy().into_owned())),
    };
    schema::Player {
        name: player.name.clone(),
        number: player.number,
        wins: player.wins,
        level,
        program,
        milliseconds: player.time_left.as_millis() as u64,
    }
}

fn read_player(player: schema::Player) -> Result<Player, LoadError> {
    if player.name.chars().count() > MAX_NAME_CHARS {
        return Err(LoadError::Flaw(Flaw::LongName));
    }
    let control = match (player.level, player.program) {
        (None, None) => Control::Person,
        (Some(level), None) => Control::Computer(level),
        (None, Some(path)) => Control::Program(path.into()),
        (Some(_), Some(_)) => return Err(LoadError::Flaw(Flaw::Control)),
    };
    Ok(Player {
        name: player.name,
        number: player.number,
        wins: player.wins,
        control,
        time_left: Duration::from_millis(player.milliseconds),
    })
}
