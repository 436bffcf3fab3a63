//! Keeping the status and the session in step with the table, and telling of the changes.

use std::time::{Duration, Instant};

use network::{InProcessListener, Reach};
use protocol::Proposal;
use store::{Role, StoredTable};

use super::state::{Online, Phase};
use crate::event::OnlineEvent;
use crate::online::room::Room;
use crate::online_status::{CloseReason, Delivery, State, Status};
use crate::session::Remote;

/// After the end of a game, a line that stays down this long is given up.
const LINGER: Duration = Duration::from_secs(60);

impl Online {
    /// Brings the other computers, the session and the status in step with what has happened.
    pub(crate) fn follow(&mut self, room: &mut Room) {
        let status = match &mut self.phase {
            Phase::Still => None,
            Phase::Preparing(..) => Some(Status::bare(State::Preparing)),
            Phase::Host(host) => {
                // A table with only phones stays off the internet.
                if host.has_seat_for_friend() && host.outbox.friends.is_none() {
                    let (reach, wake) = (self.reach.clone(), self.wake.clone());
                    host.outbox.friends =
                        Some(self.switchboard.connect(&host.record, reach, self.attendance, wake));
                    host.announce();
                }
                host.outbox.phones.get_or_insert_with(|| InProcessListener::new(self.wake.clone()));
                host.follow(room);
                Some(host.status())
            }
            Phase::Guest(guest) => {
                guest.follow(room);
                let has_other_relay = has_other_relay(&guest.record, &self.reach);
                Some(Status { has_other_relay, ..guest.status() })
            }
        };
        self.tell_of_proposal(room);
        if let Some(mut status) = status {
            let is_guest_of_ended_game = !status.is_host && room.session.remote().is_none();
            let was_down =
                self.status.as_ref().is_some_and(|before| before.state == State::Reconnecting);
            if was_down
                && status.state == State::Reconnecting
                && (!self.can_resume() || is_guest_of_ended_game)
                && self.time_in_state() > LINGER
            {
                status.state = State::Closed(CloseReason::Done);
            }
            self.show(status, room);
        }
        if !matches!(self.phase, Phase::Host(_) | Phase::Guest(_)) {
            let is_waiting = self.is_open() || self.put_aside.is_some();
            let unsent = self.put_aside.as_ref().map(|record| &record.undelivered.moves[..]);
            room.session.show_unsent(unsent.unwrap_or_default());
            let seats = room.session.game().players().len();
            room.session.set_remote(is_waiting.then(|| Remote::closed(seats)));
        }
        let record = self.to_store();
        let delivery = self.delivery_of(record.as_ref());
        if let Some(status) = &mut self.status {
            status.delivery = delivery;
            status.is_move_on_its_way |=
                self.put_aside.as_ref().is_some_and(StoredTable::is_move_on_its_way);
        }
        room.session.set_shared(record);
    }

    fn delivery_of(&self, record: Option<&StoredTable>) -> Delivery {
        let record = record.filter(|record| record.can_be_played_apart() && self.folders.is_some());
        match record.map(|record| record.may_go_online) {
            None => Delivery::Impossible,
            Some(None) => Delivery::Undecided,
            Some(Some(true)) => Delivery::On,
            Some(Some(false)) => Delivery::Off,
        }
    }

    pub(super) fn show(&mut self, mut status: Status, room: &mut Room) {
        if let State::Closed(close_reason) = &status.state {
            // After the others, the game may go on another day.
            let is_final =
                matches!(close_reason, CloseReason::Done | CloseReason::Left | CloseReason::Lost);
            // One guest's leaving ends the table for another, who may be away.
            let is_left_by_a_guest = *close_reason == CloseReason::Left && status.is_host;
            let untold = if is_left_by_a_guest { self.absent_peers() } else { Vec::new() };
            self.put_aside = self.to_store().filter(|_| !is_final);
            status = Status { own_seats: status.own_seats.clone(), ..Status::bare(status.state) };
            self.stop_and_tell_later(untold);
        }
        let before = self.status.take();
        if before.as_ref().is_none_or(|before| before.invitation.is_none()) {
            room.events.extend(status.invitation.clone().map(OnlineEvent::Invitation));
        }
        if before.is_none_or(|before| before.state != status.state) {
            self.state_since = Instant::now();
            room.events.push(OnlineEvent::State(status.state.clone()));
        }
        self.status = Some(status);
    }

    fn tell_of_proposal(&mut self, room: &mut Room) {
        let (proposal, table, is_own): (_, _, &dyn Fn(usize) -> bool) = match &self.phase {
            Phase::Host(host) => {
                (&host.company().proposal, Some(host.table()), &|seat| host.is_own(seat))
            }
            Phase::Guest(guest) => {
                (&guest.company().proposal, guest.table(), &|seat| seat == guest.seat())
            }
            _ => return,
        };
        let gist = |proposal: &Option<Proposal>| {
            proposal.as_ref().map(|proposal| (proposal.number, proposal.verdict))
        };
        if gist(proposal) != gist(&self.told_proposal)
            && let (Some(proposal), Some(_)) = (proposal, table)
        {
            let (seat, Proposal { topic, verdict, offer, .. }) =
                (proposal.asker(), proposal.clone());
            let is_ours = seat.map_or(matches!(self.phase, Phase::Host(_)), is_own);
            room.events.push(OnlineEvent::Proposal { topic, seat, offer, verdict, is_ours });
        }
        self.told_proposal.clone_from(proposal);
    }

    fn to_store(&self) -> Option<StoredTable> {
        match &self.phase {
            Phase::Host(host) => host.to_store(),
            Phase::Guest(guest) => guest.to_store(),
            Phase::Still | Phase::Preparing(..) => self.put_aside.clone(),
        }
    }
}

fn has_other_relay(record: &StoredTable, reach: &Reach) -> bool {
    match (&record.role, reach) {
        (Role::Guest { host, .. }, Reach::Relay(own)) => {
            host.relay.as_ref().is_some_and(|relay| relay != own)
        }
        _ => false,
    }
}
