//! The games to carry on with, and which of them wait for somebody here.

use rusqlite::Connection;

use crate::contestant::Contestant;
use crate::entry::GameRow;
use crate::error::StoreError;
use crate::listing::{GameFilter, GameSummary, Whose};
use crate::shared_table::{self, Occupant, Role};
use crate::store::Store;

/// Only this many of the latest are looked at.
const MOST_GAMES: u32 = 200;

impl Store {
    /// Each with whether it is the turn of `whose`. The order is news, their turn, a friend's turn, and then the latest.
    pub fn games_to_carry_on(&self, whose: Whose) -> Result<Vec<(GameSummary, bool)>, StoreError> {
        let mut games = Vec::new();
        for game in self.games(whose, GameFilter::UnderWay, 0, MOST_GAMES)? {
            let is_own_turn = self.read(|connection| is_turn_of(connection, &game, whose))?;
            games.push((game, is_own_turn));
        }
        games.sort_by_key(|(game, is_own_turn)| {
            (game.news.is_none(), !is_own_turn, game.shared.is_none())
        });
        Ok(games)
    }
}

fn is_turn_of(
    connection: &Connection,
    game: &GameSummary,
    whose: Whose,
) -> Result<bool, StoreError> {
    let Some(row) = GameRow::find(connection, game.key)?
        .filter(|_| !game.is_set_up && (game.shared.is_some() || game.news.is_none()))
    else {
        return Ok(false);
    };
    let query = "SELECT seat_to_act FROM games WHERE id = ?1";
    let seat: Option<u8> = connection.query_row(query, [row.id], |row| row.get(0))?;
    let Some(seat) = seat.map(usize::from) else { return Ok(false) };
    let shared = shared_table::of_game(connection, row.id)?;
    if shared.as_ref().is_some_and(|table| table.undelivered.ends_turn) {
        return Ok(false);
    }
    let role = shared.map(|table| table.role);
    Ok(match (role, Contestant::of_game(connection, row.id)?.get(seat)) {
        (_, Some(Contestant::Computer(_) | Contestant::Program(_))) => false,
        (_, Some(Contestant::Person(id))) if whose != Whose::Person(*id) => false,
        (Some(Role::Host { chairs, .. }), _) => chairs.get(seat) == Some(&Occupant::Host),
        (Some(Role::Guest { seat: own, .. }), _) => seat == own,
        (None, Some(Contestant::Person(_))) => true,
        (None, Some(Contestant::Guest)) => whose == Whose::Guest,
        (None, _) => false,
    })
}
