//! What a table on the network needs of the session.

use std::time::Duration;

use protocol::{MAX_MOVES_AT_ONCE, MAX_STEPS};
use table::{Act, Branching, Game, Mandate, MoveError};

use super::Session;
use crate::event::Event;
use crate::intent::Intent;
use crate::refusal::Refusal;
use crate::session::news::{Change, News};
use crate::session::open_game::Pause;
use crate::session::remote::{Halt, Remote};

impl Session {
    /// None once the game has ended, and the window may do with it as it likes.
    pub fn remote(&self) -> Option<&Remote> {
        self.remote.as_ref().filter(|_| !self.has_ended_remotely)
    }

    pub fn set_remote(&mut self, remote: Option<Remote>) {
        if self.remote.is_none() {
            self.has_ended_remotely = self.game.table().ending().is_some();
        }
        self.remote = remote;
        if self.remote().is_some() && self.game.pause() == Some(Pause::JustOpened) {
            self.game.set_pause(None);
        }
    }

    /// A finished game that comes from the network may not have reached the library.
    pub fn note_arrival(&mut self, is_over: bool) {
        self.tell(Change::Kept);
        if is_over {
            self.tell(News::Finished);
        }
    }

    /// What the user or a computer here wants. A guest's act is rehearsed, and then left for the host.
    pub fn submit(&mut self, seat: usize, act: &Act) -> Result<(), Refusal> {
        if self.remote().is_none_or(|remote| remote.is_host) {
            return self.apply(seat, act);
        }
        let mandate = self.mandate_for(seat, act)?;
        if Intent::of(act).len() > MAX_MOVES_AT_ONCE {
            return Err(Refusal::NotYourTurn);
        }
        let mut rehearsal = self.game.table().game().clone();
        rehearsal
            .play(act, &mandate, Branching::Replaces)
            .map_err(|refusal| self.reworded(refusal.into()))?;
        self.outgoing = Some(act.clone());
        self.remote.iter_mut().for_each(|remote| remote.halt = Some(Halt::MoveUnderWay));
        self.mode.forget_position();
        self.game.set_pause(None);
        Ok(())
    }

    pub fn take_outgoing(&mut self) -> Option<Act> {
        self.outgoing.take()
    }

    /// Each acts for their own seat alone, within what the protocol can carry.
    pub(super) fn remote_mandate(&self, seat: usize, act: &Act) -> Result<Mandate, Refusal> {
        let table = self.game.table();
        if table.game().step() + Intent::of(act).len() > MAX_STEPS {
            return Err(MoveError::RecordFull.into());
        }
        Ok(Mandate::Seats((0..table.players().len()).map(|other| other == seat).collect()))
    }

    /// The referee takes every seat that is not ours for a computer's.
    pub(super) fn reworded(&self, refusal: Refusal) -> Refusal {
        match refusal {
            Refusal::ComputersTurn if self.remote().is_some() => Refusal::NotYourTurn,
            other => other,
        }
    }

    /// The later steps are gone, so that every side has the same record.
    pub fn take_back_to(&mut self, step: usize) {
        let game = self.game.table_mut().game_mut();
        if step < game.step() {
            game.go_to_step(step + 1);
            game.delete();
            self.tree_revision += 1;
            self.changed(Change::Edited);
            self.browsed();
        }
    }

    /// `game` is the same race, with rolls that its next moves will reveal.
    pub fn set_dice(&mut self, game: Game) {
        *self.game.table_mut().game_mut() = game;
    }

    pub fn set_clock(&mut self, seat: usize, left: Duration) {
        self.game.table_mut().players_mut()[seat].time_left = left;
        self.clock.run_for(None);
    }

    pub fn flag(&mut self, seat: usize) {
        if let Some(side) = self.game.table().game().side_of(seat) {
            self.clock.run_for(None);
            // Only a full record refuses it, and then play goes on without clocks.
            let _ = self.play(&club::Move::Timeout(side).into(), &Mandate::Unlimited);
        }
    }

    pub fn name_seat(&mut self, seat: usize, name: &str) {
        if self.game.table().players()[seat].name != name {
            self.game.table_mut().players_mut()[seat].name = name.into();
            self.tell(Change::Kept);
            self.tell(Event::Seated);
        }
    }
}
