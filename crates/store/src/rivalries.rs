//! Head-to-head scores.

use std::collections::HashMap;

use table::{GameKind, Player};

use crate::contestant::Contestant;
use crate::error::StoreError;
use crate::listing::Whose;
use crate::people;
use crate::store::Store;

/// The score of all games of one kind between the same players, whoever began.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rivalry {
    pub kind: GameKind,
    /// Each with their wins. People come before computers, and none is the guest.
    pub players: Vec<(Option<Player>, u32)>,
    pub draws: u32,
}

struct SeatRow {
    game: i64,
    kind: String,
    contestant: Contestant,
    has_won: bool,
}

impl Store {
    /// The head-to-head scores, with the latest to have played first.
    pub fn rivalries(&self, whose: Whose) -> Result<Vec<Rivalry>, StoreError> {
        let mut rivalries: Vec<Rivalry> = Vec::new();
        let people = self.read(people::all)?;
        let mut places = HashMap::new();
        for seats in self.seat_rows(whose)?.chunk_by_mut(|a, b| a.game == b.game) {
            seats.sort_by(|a, b| a.contestant.cmp(&b.contestant));
            let Some(kind) = GameKind::from_key(&seats[0].kind) else { continue };
            let contestants: Vec<_> = seats.iter().map(|seat| seat.contestant.clone()).collect();
            let place = *places.entry((kind.key(), contestants)).or_insert(rivalries.len());
            if place == rivalries.len() {
                let player = |(seat, number): (&SeatRow, u8)| match &seat.contestant {
                    Contestant::Guest => (None, 0),
                    other => (Some(other.player(number, &people)), 0),
                };
                rivalries.push(Rivalry {
                    kind,
                    players: seats.iter().zip(1..=u8::MAX).map(player).collect(),
                    draws: 0,
                });
            }
            match seats.iter().position(|seat| seat.has_won) {
                Some(winner) => rivalries[place].players[winner].1 += 1,
                None => rivalries[place].draws += 1,
            }
        }
        Ok(rivalries)
    }

    fn seat_rows(&self, whose: Whose) -> Result<Vec<SeatRow>, StoreError> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT id, kind, winner IS seat, role, seats.number, name
                 FROM games JOIN seats ON game = id WHERE ended IS NOT NULL AND deleted IS NULL AND {}
                 ORDER BY ended DESC, id DESC, seat",
                Whose::CONDITION
            ))?;
            let mut seats = Vec::new();
            for row in query.query_map(whose.parameters(), |row| row.try_into())? {
                let (game, kind, has_won, role, number, name) = row?;
                let contestant = Contestant::from_row((role, number, name))?;
                seats.push(SeatRow { game, kind, contestant, has_won });
            }
            Ok(seats)
        })
    }
}
