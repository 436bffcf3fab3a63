//! What a view can read of the table.

use std::time::Duration;

use store::ChatLine;

use super::state::{Online, Phase};
use crate::online::lookout::Lookout;
use crate::online::phone_table::PhoneTable;
use crate::online_status::{State, Status};

impl Online {
    /// None for a game at this computer alone.
    pub fn status(&self) -> Option<&Status> {
        self.status.as_ref()
    }

    /// None unless the table is open, and somebody at another computer or a phone has a seat.
    pub fn status_with_others(&self) -> Option<&Status> {
        self.status().filter(|status| self.is_open() && !status.others_seats.is_empty())
    }

    /// How long the state has been as it is.
    pub fn time_in_state(&self) -> Duration {
        self.state_since.elapsed()
    }

    /// Whether there is a table to come back to after a break.
    pub fn can_resume(&self) -> bool {
        match &self.phase {
            Phase::Host(host) => !host.is_settled(),
            Phase::Guest(guest) => !guest.is_settled(),
            Phase::Still | Phase::Preparing(..) => self.put_aside.is_some(),
        }
    }

    /// Whether the window has a shared game that nobody else is at the board of, so that it can turn to something else.
    pub fn is_alone_at_table(&self) -> bool {
        self.status().is_some_and(|status| {
            let is_apart = status.state == State::Reconnecting
                && status.goes_on_apart
                && status.phone_seats.is_empty();
            let is_gone =
                |seat| status.absent_seats.contains(seat) || status.elsewhere_seats.contains(seat);
            let has_no_line = is_apart && status.absent_seats.is_empty();
            let all_are_gone = (is_apart || status.state == State::Connected)
                && status.others_seats.iter().all(is_gone);
            !self.is_open() || has_no_line || all_are_gone
        })
    }

    /// Whether it may have a socket open.
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Still)
    }

    pub fn chat(&self) -> &[ChatLine] {
        &self.chat
    }

    /// None unless a table with seats for phones is open here.
    pub fn phone_table(&self) -> Option<PhoneTable> {
        let Phase::Host(host) = &self.phase else { return None };
        let (lines, seats) = (host.outbox.phones.as_ref()?.lines().clone(), host.phone_seats());
        (!seats.is_empty()).then_some(PhoneTable { id: host.record.id, lines, seats })
    }

    pub fn lookout(&self) -> &Lookout {
        &self.lookout
    }
}
