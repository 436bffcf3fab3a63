//! Our own moves, from when they are made until the host has played them. Without a clock they
//! outlast a dropped line and a restart.

use std::time::Duration;

use protocol::{MAX_MOVES_AT_ONCE, Request, Update, wire};
use table::{AllowedSeats, Branching, Table};

use super::state::Guest;
use crate::event::OnlineEvent;
use crate::online::room::Room;
use crate::today::today;

impl Guest {
    /// Takes what the user has done, and sends it if the host would play it now.
    pub(super) fn send_moves(&mut self, room: &mut Room) {
        if let Some(act) = room.session.take_outgoing() {
            self.unsent.extend(room.session.game().game().words_of(&act));
            self.record.moved_on = Some(today());
        }
        let (game, seat) = (room.session.game(), self.seat());
        let left = game.time_control().and(game.players().get(seat)).map(|player| player.time_left);
        let is_out_of_time = left == Some(Duration::ZERO)
            && game.game().seat_to_act() == Some(seat)
            && !self.is_settled();
        let can_send = self.is_heard() && self.tables_halt().is_none();
        if let Some(after) = self.number.filter(|_| can_send && self.awaited.is_none())
            && (!self.unsent.is_empty() || is_out_of_time)
        {
            let moves = self.unsent.iter().take(MAX_MOVES_AT_ONCE).cloned().collect();
            let milliseconds = left.map(|left| left.as_millis() as u64);
            self.send(&Request::Play { after, moves, milliseconds });
            self.awaited = Some(after);
        }
        // A host that answers at once shows the move by playing it.
        self.shows_unsent =
            !self.unsent.is_empty() && (self.shows_unsent || (!can_send && !self.has_clock()));
        room.session.show_unsent(if self.shows_unsent { &self.unsent } else { &[] });
    }

    /// How many of the update's first moves are our unsent ones.
    pub(super) fn confirmed_by(&self, update: &Update) -> usize {
        if update.keep == self.line.len() {
            wire::shared_length(&self.unsent, &update.moves)
        } else {
            0
        }
    }

    /// The rest stay if they can still be played, as after an offer of a draw that crossed them.
    pub(super) fn keep_unsent_after(&mut self, update: &Update, confirmed: usize, room: &mut Room) {
        self.unsent.drain(..confirmed);
        let is_taken_back = update.keep < self.line.len();
        if is_taken_back || !self.can_play_unsent(room.session.game()) {
            self.drop_unsent(room);
        }
    }

    fn can_play_unsent(&self, table: &Table) -> bool {
        let own = AllowedSeats::Only(
            (0..table.players().len()).map(|seat| seat == self.seat()).collect(),
        );
        table
            .game()
            .act_of(&self.unsent)
            .is_some_and(|act| table.rehearse(&act, &own, Branching::Replaces).is_ok())
    }

    pub(super) fn drop_unsent(&mut self, room: &mut Room) {
        if !std::mem::take(&mut self.unsent).is_empty() {
            room.session.show_unsent(&[]);
            room.events.push(OnlineEvent::NotPlayed);
        }
    }

    pub(super) fn can_take_back_unsent(&self) -> bool {
        self.shows_unsent && self.awaited.is_none()
    }

    /// Says whether there was anything to take back.
    pub fn take_back_unsent(&mut self, room: &Room) -> bool {
        if !self.can_take_back_unsent() {
            return false;
        }
        let takeback = room.session.game_with_unsent().game().takeback_for(self.seat());
        let step = takeback.map_or(0, |takeback| takeback.step());
        self.unsent.truncate(step.saturating_sub(self.line.len()));
        true
    }

    /// Whether it is somebody else's turn, or nobody's, once the host has the moves.
    pub(super) fn does_unsent_end_turn(&self) -> bool {
        let table = self.table.as_ref().filter(|_| !self.unsent.is_empty());
        let after = table.and_then(|table| table.after_words(&self.unsent));
        after.is_some_and(|table| table.seat_to_act() != Some(self.seat()))
    }
}
