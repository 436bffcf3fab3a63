//! Who gets a seat: the computer that had it, one with the secret if it is free, or one that the
//! host admits.

use std::time::Duration;

use network::Link;
use protocol::{Address, Hello, Notice, PeerId, Presence, Why, wire};
use store::{Friend, Occupant, TableId};
use table::Player;

use super::caller::{Caller, Vacancy};
use super::state::Host;
use crate::event::OnlineEvent;
use crate::online::room::Room;
use crate::online_status::Knock;

const MOST_KNOCKS: usize = 3;
/// A seat may seem taken by a line that has died, for about this long. The caller hangs up and
/// calls again after ten seconds with no answer, so this must be less.
const DEAD_LINE: Duration = Duration::from_secs(8);

enum Admission {
    Sits(usize),
    Knocks(Vacancy),
    Waits,
    Goes(Why),
    /// They have come back to a table that we have left.
    ComesTooLate,
}

impl Host {
    /// A no is to this knock alone. They may knock again, or come with the invitation.
    pub fn admit(&mut self, peer: PeerId, yes: bool) {
        for caller in self.callers.values_mut() {
            if caller.peer == peer && caller.asks_for.is_some() {
                caller.answer = Some(yes);
            }
        }
    }

    pub(super) fn knocks(&self) -> Vec<Knock> {
        let mut knocks: Vec<_> =
            self.callers.values().filter_map(|caller| self.knock_of(caller)).collect();
        knocks.dedup_by_key(|knock| knock.peer);
        knocks
    }

    fn knock_of(&self, caller: &Caller) -> Option<Knock> {
        let Vacancy { seat, occupant } = caller.asks_for?;
        Some(Knock {
            peer: caller.peer,
            name: name_in(&caller.hello.as_ref()?.0),
            is_friend: self.history.friends.iter().any(|friend| friend.address.peer == caller.peer),
            takes_over: (occupant != Occupant::Free).then_some(seat),
        })
    }

    pub(super) fn seat_callers(&mut self, room: &mut Room) {
        for link in self.callers.keys().copied().collect::<Vec<_>>() {
            let Some(mut caller) = self.callers.remove(&link) else { continue };
            match self.admission_of(&caller) {
                Admission::Sits(seat) => self.seat(seat, link, caller, room),
                Admission::Goes(why) => {
                    if why == Why::Version && self.is_older_friend(&caller) {
                        room.events.push(OnlineEvent::TurnedAwayAsTooOld);
                    }
                    self.refuse(link, why)
                }
                Admission::ComesTooLate => {
                    self.outbox.send(link, &Notice::Left { seat: None });
                    self.outbox.hang_up(link);
                }
                Admission::Knocks(vacancy) if caller.asks_for != Some(vacancy) => {
                    (caller.asks_for, caller.answer) = (Some(vacancy), None);
                    self.outbox.send(link, &Notice::Wait);
                    room.events.extend(self.knock_of(&caller).map(OnlineEvent::Knocked));
                    self.callers.insert(link, caller);
                }
                Admission::Knocks(_) | Admission::Waits => _ = self.callers.insert(link, caller),
            }
        }
    }

    pub(super) fn refuse(&mut self, link: Link, why: Why) {
        self.outbox.send(link, &Notice::Refused { why, version: wire::version_for(&self.table) });
        self.outbox.hang_up(link);
    }

    fn is_older_friend(&self, caller: &Caller) -> bool {
        caller.hello.as_ref().is_some_and(|(hello, _)| {
            let is_invited = hello.secret.is_some_and(|secret| secret.matches(&self.secret));
            is_invited && hello.versions[1] < wire::version_for(&self.table)
        })
    }

    fn admission_of(&self, caller: &Caller) -> Admission {
        let Some((hello, since)) = &caller.hello else { return Admission::Waits };
        let other_table = hello.table.map(TableId).filter(|&table| table != self.record.id);
        if other_table.is_some_and(|table| self.history.has_left(table)) {
            return Admission::ComesTooLate;
        }
        if !(hello.versions[0]..=hello.versions[1]).contains(&wire::version_for(&self.table)) {
            return Admission::Goes(Why::Version);
        }
        let is_invited = hello.secret.is_some_and(|secret| secret.matches(&self.secret));
        if other_table.is_some() || (hello.secret.is_some() && !is_invited) {
            return Admission::Goes(Why::OtherTable);
        }
        let own_seat = Occupant::Guest(caller.peer);
        if let Some(seat) = self.chairs.iter().position(|chair| chair.occupant == own_seat) {
            return Admission::Sits(seat);
        }
        if caller.answer == Some(false) {
            return Admission::Goes(Why::Denied);
        }
        let Some(vacancy) = self.vacancy_for(hello) else {
            let is_newcomer = is_invited && hello.table.is_none() && caller.asks_for.is_none();
            let may_free_up = is_newcomer && since.elapsed() < DEAD_LINE;
            return if may_free_up { Admission::Waits } else { Admission::Goes(Why::Full) };
        };
        // An invitation can be passed on, so it never gives a seat that somebody has sat in.
        let is_admitted = caller.answer == Some(true) && caller.asks_for == Some(vacancy);
        let knocking = self.callers.values().filter(|other| other.asks_for.is_some()).count();
        if is_admitted || (is_invited && vacancy.occupant == Occupant::Free) {
            Admission::Sits(vacancy.seat)
        } else if knocking < MOST_KNOCKS {
            Admission::Knocks(vacancy)
        } else {
            Admission::Goes(Why::Full)
        }
    }

    /// A free seat, or else that of somebody who is away, preferably of the same name. A game that
    /// has ended stays with those who played it.
    fn vacancy_for(&self, hello: &Hello) -> Option<Vacancy> {
        let seats_that_are = |presence| {
            (0..self.chairs.len()).filter(move |&seat| self.chairs[seat].presence() == presence)
        };
        let has_other_name = |&seat: &usize| self.table.players()[seat].name != name_in(hello);
        let away = seats_that_are(Presence::Away).min_by_key(has_other_name);
        let seat = seats_that_are(Presence::Free).next().or(away.filter(|_| !self.is_over()))?;
        Some(Vacancy { seat, occupant: self.chairs[seat].occupant })
    }

    fn seat(&mut self, seat: usize, link: Link, caller: Caller, room: &mut Room) {
        let Some((hello, _)) = caller.hello else { return };
        if let Some(old) = self.chairs[seat].link {
            self.forget_link(old);
            self.outbox.hang_up(old);
        }
        let (chair, occupant) = (&mut self.chairs[seat], Occupant::Guest(caller.peer));
        (chair.link, chair.is_due_welcome, chair.has_chat) = (Some(link), true, hello.chat);
        if std::mem::replace(&mut chair.occupant, occupant) != occupant {
            let name = name_in(&hello);
            room.session.name_seat(seat, &name);
            room.befriend(Friend { name, address: Address::of(caller.peer) });
        }
    }
}

fn name_in(hello: &Hello) -> String {
    Player::new(0, &hello.name).name
}
