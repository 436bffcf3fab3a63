//! Getting up from a table, for a break or for good.

use std::thread;

use protocol::PeerId;
use store::{Role, StoredTable};

use super::state::{Online, Phase};
use crate::online::farewell::{self, Farewell};
use crate::online_status::{CloseReason, State};

impl Online {
    /// Gets up from the table, and says whether it can be resumed.
    pub(crate) fn put_aside(&mut self) -> bool {
        let can_resume = self.can_resume() && self.folders.is_some();
        // A guest can come back with the invitation, but a host that stores nothing cannot.
        let is_last_sight = self.folders.is_none() && matches!(self.phase, Phase::Host(_));
        if !self.can_resume() || is_last_sight {
            self.say_goodbye();
        }
        self.stop();
        (self.put_aside, self.status, self.told_proposal) = (None, None, None);
        can_resume
    }

    /// Whether the table is kept only so that phones can come back to a game that has ended.
    pub fn is_kept_for_phones(&self) -> bool {
        match (&self.phase, &self.put_aside) {
            (Phase::Host(host), _) => host.is_over_for_friends() && !host.is_settled(),
            (Phase::Still, Some(record @ StoredTable { role: Role::Host { .. }, .. })) => {
                !record.final_line.is_empty() && farewell::others_at(record).is_empty()
            }
            _ => false,
        }
    }

    /// Gives up the seat, so that the table cannot be resumed.
    pub(crate) fn leave(&mut self) {
        let untold = self.absent_peers();
        self.say_goodbye();
        self.stop_and_tell_later(untold);
        self.put_aside();
    }

    /// Those who expect the game to go on, and would not hear a goodbye now.
    pub(super) fn absent_peers(&self) -> Vec<PeerId> {
        let unseated = State::Closed(CloseReason::SeatGivenAway);
        let has_seat = self.status().is_none_or(|status| status.state != unseated);
        match &self.phase {
            _ if !self.can_resume() || !has_seat => Vec::new(),
            Phase::Host(host) => host.absent_guests(),
            Phase::Guest(guest) if guest.is_heard() => Vec::new(),
            Phase::Guest(_) | Phase::Still | Phase::Preparing(..) => {
                self.record().map(farewell::others_at).unwrap_or_default()
            }
        }
    }

    /// Those who are `untold` hear that the table is left if they come back while this window is
    /// open, and at no other table.
    pub(super) fn stop_and_tell_later(&mut self, untold: Vec<PeerId>) {
        let record = self.record().cloned().filter(|_| !untold.is_empty());
        self.stop();
        let (Some(record), Some(folders)) = (record, self.folders.clone()) else { return };
        let (farewell, handle) = Farewell::new(record, untold);
        self.farewell = Some(handle);
        let (switchboard, reach) = (self.switchboard.clone(), self.reach.clone());
        let leaving = std::mem::take(&mut self.leaving);
        self.on_a_thread(move || {
            leaving.into_iter().for_each(|thread| _ = thread.join());
            farewell.run(&switchboard, reach, &folders);
        });
    }

    fn say_goodbye(&mut self) {
        match &mut self.phase {
            Phase::Host(host) => host.close(None),
            Phase::Guest(guest) => guest.close(),
            _ => {}
        }
    }

    fn stop(&mut self) {
        let phase = std::mem::replace(&mut self.phase, Phase::Still);
        if matches!(phase, Phase::Host(_) | Phase::Guest(_)) {
            self.on_a_thread(move || drop(phase));
        }
    }

    pub(super) fn on_a_thread(&mut self, work: impl FnOnce() + Send + 'static) {
        self.leaving.retain(|thread| !thread.is_finished());
        self.leaving.extend(thread::Builder::new().name("leaving".into()).spawn(work).ok());
    }
}

impl Drop for Online {
    /// The last move and the goodbye must get out before the process ends.
    fn drop(&mut self) {
        self.put_aside();
        self.farewell = None;
        for thread in self.leaving.drain(..) {
            let _ = thread.join();
        }
    }
}
