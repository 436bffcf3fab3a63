//! What a table on the network needs of the session.

use std::time::Duration;

use protocol::{MAX_MOVES_AT_ONCE, MAX_STEPS};
use store::{ChatLine, News, StoredTable, TableId};
use table::{Act, AllowedSeats, Branching, Change, MoveError};

use super::clock::Clock;
use super::door::ChangeTarget;
use super::open_game::Pause;
use super::remote::Remote;
use super::state::Session;
use crate::halt::Halt;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Session {
    /// None once the game has ended, and the window may do with it as it likes.
    pub fn remote(&self) -> Option<&Remote> {
        self.remote.as_ref().filter(|_| !self.has_ended_remotely)
    }

    pub fn set_remote(&mut self, remote: Option<Remote>) {
        // Nobody loses on time because the others have gone.
        if remote.is_none()
            && self.remote().is_some()
            && Clock::seat_on_the_clock(self.game()).is_some()
        {
            self.game.set_pause(Some(Pause::LeftAlone));
        }
        self.remote = remote;
        if self.remote().is_some()
            && matches!(self.game.pause(), Some(Pause::JustOpened | Pause::PlayedElsewhere))
        {
            self.game.set_pause(None);
        }
    }

    /// It is stored together with the moves that were made since the last write.
    pub fn set_shared(&mut self, shared: Option<StoredTable>) {
        self.game.set_shared(shared);
    }

    /// The user has left the table, and the game goes on as one at this computer.
    pub fn make_ordinary(&mut self) {
        self.game.make_ordinary();
    }

    /// It is stored until a window shows the game. The weightiest stays.
    pub fn note_news(&mut self, news: News) {
        self.game.replace_news(self.facts().news.max(Some(news)));
    }

    pub fn take_news(&mut self) -> Option<News> {
        self.game.replace_news(None)
    }

    pub fn keep_chat(&mut self, table: TableId, line: ChatLine) {
        self.game.keep_chat(table, line);
    }

    pub fn take_changes_for_host(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.output.for_host)
    }

    /// What the user or a computer here wants. A guest's act is rehearsed, and then left for the host.
    pub fn submit(&mut self, seat: usize, act: &Act) -> Result<(), Refusal> {
        if self.remote().is_none_or(|remote| remote.is_host) {
            return self.play_for(seat, act);
        }
        let allowed = self.seats_allowed_for(seat, act)?;
        if Intent::of(act).len() > MAX_MOVES_AT_ONCE {
            return Err(Refusal::NotYourTurn);
        }
        self.game_with_unsent()
            .rehearse(act, &allowed, Branching::Replaces)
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
    pub(super) fn seats_allowed_remotely(
        &self,
        seat: usize,
        act: &Act,
    ) -> Result<AllowedSeats, Refusal> {
        let table = self.game_with_unsent();
        if table.game().step() + Intent::of(act).len() > MAX_STEPS {
            return Err(MoveError::RecordFull.into());
        }
        Ok(AllowedSeats::Only((0..table.players().len()).map(|other| other == seat).collect()))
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
        let steps = self.game().game().step().saturating_sub(step);
        if steps > 0 {
            self.apply_to_game(Change::Deleted { steps });
            self.play_on_from_here();
        }
    }

    /// The host's dice, which the next moves will reveal.
    pub fn set_dice(&mut self, rolls: Vec<String>) -> Result<(), Refusal> {
        self.apply(ChangeTarget::Game, Change::Rolled(rolls))
    }

    pub fn set_clock(&mut self, seat: usize, left: Duration) {
        let mut times = self.game().times();
        if let Some(time) = times.get_mut(seat) {
            *time = left;
            self.apply_to_game(Change::Clocks(times));
            self.stop_clock();
        }
    }
}
