//! The players, their score and their clocks in a file.

use std::time::Duration;

use table::{Control, Game, MAX_NAME_CHARS, Player, Table, TimeControl};

use crate::error::{Flaw, LoadError};
use crate::schema;

pub fn write_player(player: &Player) -> schema::Player {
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

pub fn write_clock(control: TimeControl) -> schema::Clock {
    schema::Clock {
        seconds: control.initial.as_secs() as u32,
        increment: control.increment.as_secs() as u32,
    }
}

/// `players` are by the seats that they keep.
pub fn seat(
    game: Game,
    players: Vec<schema::Player>,
    draws: u32,
    clock: Option<schema::Clock>,
) -> Result<Table, LoadError> {
    if players.len() != game.seats() {
        return Err(LoadError::Flaw(Flaw::PlayerCount));
    }
    let players: Vec<_> = players.into_iter().map(read_player).collect::<Result<_, _>>()?;
    if !players.iter().all(|player| player.can_play(game.kind())) {
        return Err(LoadError::Flaw(Flaw::Control));
    }
    if clock.is_some() && game.club_game().is_none() {
        return Err(LoadError::Flaw(Flaw::ClubRules));
    }
    let seconds = |seconds: u32| Duration::from_secs(seconds.into());
    let time_control = clock.map(|clock| TimeControl {
        initial: seconds(clock.seconds),
        increment: seconds(clock.increment),
    });
    Ok(Table::new(game, players).with_earlier_draws(draws).with_time_control(time_control))
}

pub fn read_player(player: schema::Player) -> Result<Player, LoadError> {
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
