//! Counts the days on which somebody has made a move.

use store::{Learning, PersonId};
use store_worker::StoreTask;

use super::parts::Parts;
use crate::command::Command;
use crate::halt::Halt;
use crate::online::Online;
use crate::session::ModeKind;
use crate::today::today;
use crate::ui::Ui;

impl Parts {
    /// A move in a game, a lesson or a puzzle makes this a day played.
    pub fn carry_out_and_count_day(&mut self, command: Command, ui: &mut dyn Ui) {
        let session = &self.session;
        let is_playing = matches!(session.mode().kind(), ModeKind::Play | ModeKind::Practice);
        let seat = session.shown().seat_to_act().filter(|_| is_playing && command.is_move());
        let mover = seat.map(|seat| self.profile_at(seat));
        let before = self.sign_of_a_move();
        self.carry_out(command, ui);
        if let Some(person) = mover
            && self.sign_of_a_move() != before
        {
            self.count_day(person);
        }
    }

    /// Takes one signal from the network, and says whether there was any. A phone's move is a day
    /// played for the profile that has its seat.
    pub fn step_network_and_count_day(&mut self, ui: &mut dyn Ui) -> bool {
        let (table, status) = (self.session.game(), self.online.status());
        let is_on_phone = |seat: &usize| {
            status.is_some_and(|status| status.is_host && status.phone_seats.contains(seat))
        };
        let seat = table.seat_to_act().filter(is_on_phone);
        let mover = seat
            .and_then(|seat| self.profiles.called(&table.players()[seat].name))
            .map(|person| person.id);
        let step = table.game().step();
        let has_signal = self.in_room(ui, Online::step);
        if mover.is_some() && self.session.game().game().step() > step {
            self.count_day(mover);
        }
        has_signal
    }

    /// A guest's move changes no board until the host has answered, but it halts the table.
    fn sign_of_a_move(&self) -> (u64, Option<Halt>) {
        let session = &self.session;
        (session.revision(), session.remote().and_then(|remote| remote.halt))
    }

    /// The profile that has the player's name, since two may share the window, or else the chosen one.
    fn profile_at(&self, seat: usize) -> Option<PersonId> {
        let Self { session, profiles, .. } = self;
        let player = session.shown().players().get(seat).filter(|_| session.remote().is_none());
        let named = player.and_then(|player| profiles.called(&player.name));
        named.map(|person| person.id).or(profiles.chosen_id())
    }

    fn count_day(&mut self, person: Option<PersonId>) {
        let (Self { profiles, store, .. }, day) = (self, today());
        if profiles.progress_of(person).has_played_on(day) {
            return;
        }
        if person == profiles.chosen_id() {
            profiles.learn(Learning::PlayedOn(day));
        }
        store.send(StoreTask::Learn(person, Learning::PlayedOn(day)));
    }
}
