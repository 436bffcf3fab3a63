//! Telling the guests of each change.

use std::time::Instant;

use protocol::{Company, Feature, Features, Notice, Seat, Topic, Update, VERSION, wire};
use store::Occupant;
use table::Change;

use super::state::Host;
use crate::halt::can_be_asked;
use crate::online::attendance::Attendance;
use crate::online::room::Room;
use crate::session::Remote;
use crate::today::today;

impl Host {
    /// Passes on whatever has changed, by whichever hand.
    pub fn follow(&mut self, room: &mut Room) {
        if let Some(seat) = self.clock.seat_out_of_time(Instant::now()) {
            self.settle_clock(seat, None, room);
        }
        let keep = self.take_in_moves(room);
        self.seat_callers(room);
        if !self.is_over() {
            self.table = room.session.game().clone();
        }
        let company = self.company_now(room);
        if keep.is_some()
            || company != self.company
            || self.chairs.iter().any(|chair| chair.is_due_welcome)
        {
            self.publish(keep, company);
            self.announce();
        }
        room.session.set_remote(Some(Remote {
            own_seats: (0..self.chairs.len()).map(|seat| self.is_own(seat)).collect(),
            is_host: true,
            halt: self.halt(),
            all_can: self.company.all_can.clone(),
            reaches_host: true,
            can_ask: can_be_asked(&self.company),
            can_take_back_unsent: false,
        }));
    }

    /// Gives how many steps stay, if the game's line has changed.
    fn take_in_moves(&mut self, room: &mut Room) -> Option<usize> {
        let (mut keep, sender) = (None, self.last_sender.take());
        for change in room.session.take_changes_for_host() {
            let steps_before = self.line.len();
            match change {
                Change::Played(played) => self.line.extend(self.table.game().words_of(&played.act)),
                Change::Deleted { steps } => self.line.truncate(steps_before.saturating_sub(steps)),
                // While the game goes on, nothing else may change the position.
                _ => continue,
            }
            keep = Some(keep.unwrap_or(steps_before).min(self.line.len()));
        }
        if keep.is_some() {
            let has_ended = room.session.game().ending().is_some();
            self.let_lapse(|topic| {
                topic == Topic::Takeback || (has_ended && topic != Topic::NewGame)
            });
            self.record.moved_on = Some(today());
            for (seat, chair) in self.chairs.iter_mut().enumerate() {
                chair.is_behind |= Some(seat) != sender;
            }
        }
        keep
    }

    fn company_now(&self, room: &Room) -> Company {
        let seats = self.table.players().iter().zip(&self.chairs).map(|(player, chair)| {
            let (has_chat, elsewhere) = match chair.occupant {
                Occupant::Host => (room.has_chat, self.attendance == Attendance::Elsewhere),
                _ => (chair.has_chat, chair.is_elsewhere && chair.link.is_some()),
            };
            let seat = wire::seat_of(player, self.table.kind(), chair.presence(), has_chat);
            Seat { elsewhere, phone: chair.is_phone(), ..seat }
        });
        // A program that has come since may not know the topic.
        let proposal = self.proposal.clone().filter(|proposal| self.is_understood(proposal.topic));
        Company { seats: seats.collect(), proposal, paused: self.paused, all_can: self.all_can() }
    }

    fn publish(&mut self, keep: Option<usize>, company: Company) {
        self.number += 1;
        let (has_newcomer, halt_before) =
            (self.chairs.iter().any(|chair| chair.is_due_welcome), self.halt());
        self.company = company;
        let resets_clocks = keep.is_some() || has_newcomer || self.halt() != halt_before;
        if keep.is_some() {
            self.moved_at = self.number;
        }
        if resets_clocks || self.number == 1 {
            let is_timed = self.halt().is_none()
                && self.table.time_control().is_some()
                && !self.line.is_empty();
            let turn = self.table.game().seat_to_act();
            let running = turn.filter(|&seat| is_timed && !self.is_own(seat));
            let left = running.map(|seat| self.table.players()[seat].time_left);
            self.clock.restart(turn, left, Instant::now());
        }
        for seat in 0..self.chairs.len() {
            let chair = &mut self.chairs[seat];
            let is_welcomed = std::mem::take(&mut chair.is_due_welcome);
            let Some(link) = chair.link else { continue };
            // Such a guest never says what it has.
            chair.is_behind &= chair.can.has(Feature::AwayMoves);
            if is_welcomed {
                self.outbox.send(link, &self.welcome(seat));
                self.tell_missed_chat(seat);
            } else {
                let update = self.update(keep.unwrap_or(self.line.len()), resets_clocks);
                self.outbox.send(link, &Notice::Update(update));
            }
        }
    }

    /// Names the table on the home network while a friend can sit down.
    pub fn announce(&mut self) {
        let mut seats = self.table.players().iter().zip(&self.chairs);
        let host =
            seats.find(|(player, chair)| chair.occupant == Occupant::Host && player.is_person());
        let name = self.awaits_friend().then(|| host.map_or("", |(player, _)| &player.name));
        if let Some(friends) = &mut self.outbox.friends {
            friends.announce(name);
        }
    }

    fn welcome(&self, seat: usize) -> Notice {
        Notice::Welcome {
            version: VERSION,
            table: self.record.id.0,
            seat,
            game: wire::game_of(&self.table, self.record.game_id),
            update: self.update(0, true),
            // With it, a phone could invite others.
            secret: Some(self.secret).filter(|_| !self.chairs[seat].is_phone()),
            can: Features::ours(),
        }
    }

    fn update(&self, keep: usize, with_clocks: bool) -> Update {
        let moves = self.line[keep..].to_vec();
        Update {
            number: self.number,
            keep,
            rolls: if moves.is_empty() { Vec::new() } else { wire::rolls_of(&self.table) },
            moves,
            milliseconds: if with_clocks { wire::milliseconds_of(&self.table) } else { Vec::new() },
            company: self.company.clone(),
        }
    }
}
