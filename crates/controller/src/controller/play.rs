//! Moves, and going back and forth among them.

use bondesjakk_core::{Cell, Game, MAX_MOVES, Move, PlayError, Refusal, cell_name, parse_cells};

use super::Controller;
use crate::{AnyGame, Event, Refused, Ui};

impl Controller {
    pub(super) fn play_typed(&mut self, text: &str, ui: &mut dyn Ui) {
        let AnyGame::Five(game) = &self.table.game;
        let size = game.position().setup().size();
        match parse_cells(text, size) {
            Ok(cells) => self.place(&cells, ui),
            Err(error) => self
                .refuse(Refused::Notation { error, example: self.table.game.example_move() }, ui),
        }
    }

    /// Plays all of `cells`, or none.
    pub(super) fn place(&mut self, cells: &[Cell], ui: &mut dyn Ui) {
        let AnyGame::Five(game) = &mut self.table.game;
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
        let AnyGame::Five(game) = &mut self.table.game;
        match game.play(Move::Resign(game.position().to_move())) {
            Ok(()) => self.played([], ui),
            Err(PlayError::Refused(_)) => self.refuse(Refused::GameOver, ui),
            Err(PlayError::Full(_)) => self.refuse(Refused::RecordFull, ui),
        }
    }

    pub(super) fn go_to(&mut self, ply: usize, ui: &mut dyn Ui) {
        if ply.min(self.table.game.line_len()) != self.table.game.ply() {
            self.table.game.go_to(ply);
            self.changed();
            self.tell(Event::Browsed, ui);
        }
    }

    fn played(&mut self, events: impl IntoIterator<Item = Event>, ui: &mut dyn Ui) {
        self.origin.unsaved = true;
        self.changed();
        for event in events.into_iter().chain(self.table.game.ending().map(|_| Event::Ended)) {
            self.tell(event, ui);
        }
    }

    fn refuse(&self, refused: Refused, ui: &mut dyn Ui) {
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
