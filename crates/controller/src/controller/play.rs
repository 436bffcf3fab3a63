//! Making moves.

use bondesjakk_core::{Cell, Game, MAX_MOVES, Move, PlayError, Refusal, cell_name, parse_cells};

use super::Controller;
use crate::{AnyGame, Event, Refused, Ui};

impl Controller {
    /// Says why, if not.
    pub(super) fn person_may_move(&self, ui: &mut dyn Ui) -> bool {
        match self.table.player_to_move() {
            Some(player) if player.is_person() => return true,
            Some(_) => self.refuse(Refused::ComputersTurn, ui),
            None => self.refuse(Refused::GameOver, ui),
        }
        false
    }

    pub(super) fn play_typed(&mut self, text: &str, ui: &mut dyn Ui) {
        let with_computer = self.table.players.iter().any(|player| !player.is_person());
        match &self.table.game {
            AnyGame::Five(game) => match parse_cells(text, game.position().setup().size()) {
                Ok(cells) if cells.len() > 1 && with_computer => {
                    self.refuse(Refused::ComputersTurn, ui)
                }
                Ok(cells) => self.place(&cells, ui),
                Err(error) => self.refuse(
                    Refused::Notation { error, example: self.table.game.example_move() },
                    ui,
                ),
            },
            AnyGame::Swamp { game, .. } => match super::race::parse(text, game) {
                Ok(moves) => self.race(&moves, ui),
                Err(refused) => self.refuse(refused, ui),
            },
        }
    }

    /// Plays all of `cells`, or none.
    pub(super) fn place(&mut self, cells: &[Cell], ui: &mut dyn Ui) {
        let AnyGame::Five(game) = &mut self.table.game else { return };
        let Some(&cell) = cells.last() else { return };
        if let Err(refused) = place_all(game, cells) {
            return self.refuse(refused, ui);
        }
        let position = game.position();
        let mark = position.to_move().opponent();
        let near_miss = position.near_miss(cell).filter(|_| position.outcome().is_none());
        self.played(
            [Event::Placed { mark, cell }].into_iter().chain(near_miss.map(Event::NearMiss)),
            ui,
        );
    }

    pub(super) fn resign(&mut self, ui: &mut dyn Ui) {
        let AnyGame::Five(game) = &mut self.table.game else {
            return self.refuse(Refused::NoResigning, ui);
        };
        let to_move = game.position().to_move();
        let person = [to_move, to_move.opponent()]
            .into_iter()
            .find(|mark| self.table.players[mark.index()].is_person());
        match game.play(Move::Resign(person.unwrap_or(to_move))) {
            Ok(()) => self.played([], ui),
            Err(PlayError::Refused(_)) => self.refuse(Refused::GameOver, ui),
            Err(PlayError::Full(_)) => self.refuse(Refused::RecordFull, ui),
        }
    }

    pub(super) fn played(&mut self, events: impl IntoIterator<Item = Event>, ui: &mut dyn Ui) {
        (self.origin.unsaved, self.computer.paused) = (true, false);
        self.changed();
        for event in events.into_iter().chain(self.table.game.ending().map(|_| Event::Ended)) {
            self.tell(event, ui);
        }
    }

    pub(super) fn refuse(&self, refused: Refused, ui: &mut dyn Ui) {
        self.tell(Event::Refused(refused), ui);
    }
}

fn place_all(game: &mut Game, cells: &[Cell]) -> Result<(), Refused> {
    let size = game.position().setup().size();
    let refused = |cell, why: Refusal| Refused::Square { name: cell_name(cell, size), why };
    if cells.len() > 1 {
        let mut trial = game.position().clone();
        cells.iter().try_for_each(|&cell| trial.place(cell).map_err(|why| refused(cell, why)))?;
        if game.record().len() + cells.len() > MAX_MOVES {
            return Err(Refused::RecordFull);
        }
    }
    cells.iter().try_for_each(|&cell| match game.play(Move::Place(cell)) {
        Ok(()) => Ok(()),
        Err(PlayError::Refused(why)) => Err(refused(cell, why)),
        Err(PlayError::Full(_)) => Err(Refused::RecordFull),
    })
}
