//! Making moves.

use bondesjakk_core::{Cell, Game, MAX_MOVES, Move, PlayError, Refusal, cell_name, parse_cells};

use super::Controller;
use crate::storage::Writer;
use crate::{AnyGame, Decision, Event, Refused, Ui};

impl Controller {
    /// Says why, if not.
    pub(super) fn person_may_move(&self, ui: &mut dyn Ui) -> bool {
        match self.table.player_to_move() {
            _ if self.takes_moves() => return true,
            Some(_) => self.refuse(Refused::ComputersTurn, ui),
            None => self.refuse(Refused::GameOver, ui),
        }
        false
    }

    pub(super) fn play_typed(&mut self, text: &str, ui: &mut dyn Ui) {
        let with_computer =
            !self.studies.active && self.table.players.iter().any(|player| !player.is_person());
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
        let (aside, playing) = (self.studies.keeps_main_line(), !self.studies.active);
        let (allowed, reopen, seat) =
            (self.table.check_opening(cells), self.table.reopened(), self.table.seat_to_act());
        let (AnyGame::Five(game), Some(&cell)) = (&mut self.table.game, cells.last()) else {
            return;
        };
        if let Err(refused) = allowed
            .or_else(|refused| if playing { Err(refused) } else { Ok(()) })
            .and_then(|()| place_all(game, cells, aside))
        {
            return self.refuse(refused, ui);
        }
        let position = game.position();
        let mark = position.to_move().opponent();
        let near_miss = position.near_miss(cell).filter(|_| position.outcome().is_none());
        if playing {
            seat.into_iter().for_each(|seat| self.press_clock(seat));
            reopen(&mut self.table);
        }
        self.played(
            [Event::Placed { mark, cell }].into_iter().chain(near_miss.map(Event::NearMiss)),
            ui,
        );
    }

    pub(super) fn decide(&mut self, decision: Decision, ui: &mut dyn Ui) {
        let Some(seat) = self.table.seat_to_act() else { return };
        if self.table.decide(decision) {
            let seat = if let Decision::Take(mark) = decision { mark.index() } else { seat };
            self.press_clock(seat);
            self.played([Event::Decided(seat, decision)], ui);
        }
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
        (self.origin.unsaved, self.computer.paused) =
            (self.origin.unsaved || self.practice.is_none(), false);
        self.writer().into_iter().for_each(Writer::catch_up);
        self.changed();
        for event in events.into_iter().chain(self.table.game.ending().map(|_| Event::Ended)) {
            self.tell(event, ui);
        }
        self.rate(ui);
    }

    pub(super) fn refuse(&self, refused: Refused, ui: &mut dyn Ui) {
        self.tell(Event::Refused(refused), ui);
    }
}

fn place_all(game: &mut Game, cells: &[Cell], aside: bool) -> Result<(), Refused> {
    let size = game.position().setup().size();
    let refused = |cell, why: Refusal| Refused::Square { name: cell_name(cell, size), why };
    if cells.len() > 1 {
        let mut trial = game.position().clone();
        cells.iter().try_for_each(|&cell| trial.place(cell).map_err(|why| refused(cell, why)))?;
        if game.record().len() + cells.len() > MAX_MOVES {
            return Err(Refused::RecordFull);
        }
    }
    let play = if aside { Game::play_aside } else { Game::play };
    cells.iter().try_for_each(|&cell| match play(game, Move::Place(cell)) {
        Ok(()) => Ok(()),
        Err(PlayError::Refused(why)) => Err(refused(cell, why)),
        Err(PlayError::Full(_)) => Err(Refused::RecordFull),
    })
}
