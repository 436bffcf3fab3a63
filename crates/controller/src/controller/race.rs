//! Moves in Swamp.

use game_record::{MAX_MOVES, Position};
use swamp_game::{Game, Move, Spot, parse_move};

use super::Controller;
use crate::{AnyGame, Choice, Event, Refused, Stride, Ui};

impl Controller {
    /// Plays all of `moves`, or none.
    pub(super) fn race(&mut self, moves: &[Move], ui: &mut dyn Ui) {
        let AnyGame::Swamp { game, .. } = &self.table.game else { return };
        let computers = |seat: usize| !self.table.players[seat].is_person();
        let strides = match rehearse(game, moves, computers) {
            Ok(strides) if strides.is_empty() => return,
            Ok(strides) => strides,
            Err(refused) => return self.refuse(refused, ui),
        };
        if let AnyGame::Swamp { game, .. } = &mut self.table.game {
            let _rehearsed = moves.iter().try_for_each(|&played| game.play(played));
        }
        let rest_of_hint = match self.hint() {
            Some(Choice::Turn(turn)) => {
                turn.strip_prefix(moves).filter(|rest| !rest.is_empty()).map(<[_]>::to_vec)
            }
            _ => None,
        };
        self.played([Event::Raced(strides)], ui);
        self.computer.hint = rest_of_hint.map(Choice::Turn);
    }
}

pub fn parse(text: &str, game: &Game) -> Result<Vec<Move>, Refused> {
    let words = text.split([',', ';']).flat_map(str::split_whitespace);
    let read = |word: &str| {
        parse_move(word, game.position().view().board())
            .ok_or_else(|| Refused::RaceNotation(word.chars().take(24).collect()))
    };
    words.map(read).collect()
}

fn rehearse(
    game: &Game,
    moves: &[Move],
    is_computer: impl Fn(usize) -> bool,
) -> Result<Vec<Stride>, Refused> {
    if game.record().len() + moves.len() > MAX_MOVES {
        return Err(Refused::RecordFull);
    }
    let (mut race, mover) = (game.position().clone(), game.position().view().seat());
    let stride = |&played: &Move| {
        let view = race.view();
        if view.seat() != mover && is_computer(view.seat()) {
            return Err(Refused::ComputersTurn);
        }
        let stride = Stride {
            seat: view.seat(),
            played,
            displaced: played
                .step()
                .map(|step| step.to)
                .and_then(Spot::area)
                .and_then(|area| view.occupant(area)),
            first_of_turn: view.dice().left() == view.dice().faces().len(),
        };
        race.play(played).map(|()| stride).map_err(Refused::Race)
    };
    moves.iter().map(stride).collect()
}
