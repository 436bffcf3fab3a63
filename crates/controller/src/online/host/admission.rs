//! Who gets a seat: the computer that had it, one with the secret if it is free, or one that the
//! host admits.

use std::time::Duration;

use network::Link;
use protocol::{Address, Hello, Notice, PeerId, Presence, Secret, VERSION, Why, wire};
use store::{Friend, Occupant, TableId};
use table::Player;

use super::caller::{Caller, Vacancy};
use super::chair::Chair;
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
    /// Their program, with this newest version, cannot play the game.
    IsTooOld {
        newest: u32,
        is_invited: bool,
    },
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
            takes_over: (!occupant.is_free_for_friend()).then_some(seat),
        })
    }

    pub(super) fn seat_callers(&mut self, room: &mut Room) {
        for link in self.callers.keys().copied().collect::<Vec<_>>() {
            let Some(mut caller) = self.callers.remove(&link) else { continue };
            match self.admission_of(link, &caller) {
                Admission::Sits(seat) => self.seat(seat, link, caller, room),
                Admission::Goes(why) => self.refuse(link, why),
                Admission::IsTooOld { newest, is_invited } => {
                    room.events.extend(is_invited.then_some(OnlineEvent::TurnedAwayAsTooOld));
                    // The first release tells its user to update only if the version is past its own.
                    let version = newest.saturating_add(1);
                    self.outbox.send(link, &Notice::Refused { why: Why::Version, version });
                    self.outbox.hang_up(link);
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
        self.outbox.send(link, &Notice::Refused { why, version: VERSION });
        self.outbox.hang_up(link);
    }

    fn admission_of(&self, link: Link, caller: &Caller) -> Admission {
        let Some((hello, since)) = &caller.hello else { return Admission::Waits };
        if link.is_in_process() {
            return self.admission_of_phone(caller.peer, hello);
        }
        let other_table = hello.table.map(TableId).filter(|&table| table != self.record.id);
        if other_table.is_some_and(|table| self.history.has_left(table)) {
            return Admission::ComesTooLate;
        }
        if !(hello.versions[0]..=hello.versions[1]).contains(&VERSION) {
            return Admission::Goes(Why::Version);
        }
        let is_invited = hello.secret.is_some_and(|secret| secret.matches(&self.secret));
        if other_table.is_some() && hello.waits {
            return Admission::Waits;
        }
        if other_table.is_some() || (hello.secret.is_some() && !is_invited) {
            return Admission::Goes(Why::OtherTable);
        }
        if !hello.can.has_all(&wire::features_for(&self.table)) {
            return Admission::IsTooOld { newest: hello.versions[1], is_invited };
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
        if is_admitted || (is_invited && vacancy.occupant.is_free_for_friend()) {
            Admission::Sits(vacancy.seat)
        } else if knocking < MOST_KNOCKS {
            Admission::Knocks(vacancy)
        } else {
            Admission::Goes(Why::Full)
        }
    }

    /// A code seats the first phone that comes with it, and no other.
    fn admission_of_phone(&self, caller: PeerId, hello: &Hello) -> Admission {
        let has_code = |chair: &Chair| {
            chair
                .occupant
                .phone_code()
                .zip(hello.secret)
                .is_some_and(|(code, told)| code.matches(&told))
        };
        match self.chairs.iter().position(has_code).map(|seat| (seat, self.chairs[seat].occupant)) {
            Some((_, Occupant::Phone { peer, .. })) if peer != caller => Admission::Goes(Why::Full),
            Some((seat, _)) => Admission::Sits(seat),
            None => Admission::Goes(Why::OtherTable),
        }
    }

    /// The phone that had the seat loses it. The name stays until another comes.
    pub fn renew_phone_code(&mut self, seat: usize) {
        let Some(chair) = self.chairs.get(seat).filter(|chair| chair.is_phone()) else { return };
        if let Some(link) = chair.link {
            self.forget_link(link);
            self.refuse(link, Why::Full);
        }
        self.chairs[seat] =
            Chair::new(Occupant::PhoneCode { code: Secret::random(), or_friend: false });
    }

    /// A free seat, or else that of somebody who is away, preferably of the same name. A game that
    /// has ended stays with those who played it.
    fn vacancy_for(&self, hello: &Hello) -> Option<Vacancy> {
        let seats_with = |test: fn(&Chair) -> bool| {
            (0..self.chairs.len()).filter(move |&seat| test(&self.chairs[seat]))
        };
        let has_other_name = |&seat: &usize| self.table.players()[seat].name != name_in(hello);
        let away = seats_with(|chair| chair.presence() == Presence::Away && !chair.is_phone());
        let away = away.min_by_key(has_other_name);
        // Phones are given the first codes, so a friend takes the last.
        let free = seats_with(|chair| chair.occupant == Occupant::Free).next();
        let free = free.or(seats_with(|chair| chair.occupant.is_free_for_friend()).next_back());
        let seat = free.or(away.filter(|_| !self.is_over()))?;
        Some(Vacancy { seat, occupant: self.chairs[seat].occupant })
    }

    fn seat(&mut self, seat: usize, link: Link, caller: Caller, room: &mut Room) {
        let Some((hello, _)) = caller.hello else { return };
        if let Some(old) = self.chairs[seat].link {
            self.forget_link(old);
            self.outbox.hang_up(old);
        }
        let chair = &mut self.chairs[seat];
        let occupant = match chair.occupant.phone_code() {
            Some(code) if link.is_in_process() => Occupant::Phone { code, peer: caller.peer },
            _ => Occupant::Guest(caller.peer),
        };
        (chair.link, chair.is_due_welcome, chair.has_chat) = (Some(link), true, hello.chat);
        (chair.can, chair.is_elsewhere) = (hello.can.clone(), hello.elsewhere);
        if std::mem::replace(&mut chair.occupant, occupant) != occupant {
            let name = name_in(&hello);
            room.session.name_seat(seat, &name);
            if let Some(peer) = occupant.guest() {
                room.befriend(Friend { name, address: Address::of(peer) });
            }
        }
    }
}

fn name_in(hello: &Hello) -> String {
    Player::new(0, &hello.name).name
}
