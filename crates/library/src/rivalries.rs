//! Head-to-head scores.

use std::collections::HashMap;

use crate::error::Error;
use crate::games::Whose;
use crate::library::Library;
use crate::seat::Contestant;

/// The score of all games of one kind between the same players, whoever began.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rivalry {
    pub kind: String,
    /// Each with their wins. People come before computers.
    pub wins: Vec<(Contestant, u32)>,
    pub draws: u32,
}

struct SeatRow {
    game: i64,
    kind: String,
    contestant: Contestant,
    has_won: bool,
}

impl Library {
    /// The one that played last comes first.
    pub fn rivalries(&self, whose: Whose) -> Result<Vec<Rivalry>, Error> {
        let mut rivalries: Vec<Rivalry> = Vec::new();
        let mut places = HashMap::new();
        for seats in self.seat_rows(whose)?.chunk_by_mut(|a, b| a.game == b.game) {
            seats.sort_by(|a, b| a.contestant.cmp(&b.contestant));
            let kind = &seats[0].kind;
            let wins: Vec<_> = seats.iter().map(|seat| (seat.contestant.clone(), 0)).collect();
            let place = *places.entry((kind.clone(), wins.clone())).or_insert(rivalries.len());
            if place == rivalries.len() {
                rivalries.push(Rivalry { kind: kind.clone(), wins, draws: 0 });
            }
            match seats.iter().position(|seat| seat.has_won) {
                Some(winner) => rivalries[place].wins[winner].1 += 1,
                None => rivalries[place].draws += 1,
            }
        }
        Ok(rivalries)
    }

    fn seat_rows(&self, whose: Whose) -> Result<Vec<SeatRow>, Error> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT id, kind, winner IS seat, role, number, name
                 FROM games JOIN seats ON game = id WHERE {} ORDER BY id DESC, seat",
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
