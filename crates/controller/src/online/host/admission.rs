//! Who gets a seat: the computer that had it, one with the secret, or one that the host admits.

use std::time::Duration;

use network::Link;
use protocol::{Address, Notice, PeerId, VERSION, Why};
use store::{Friend, Occupant};
use table::Player;

use super::caller::Caller;
use super::state::Host;
use crate::event::OnlineEvent;
use crate::online::room::Room;
use crate::online_status::Knock;

const MOST_KNOCKS: usize = 3;
/// A seat may seem taken by a line that has died, for about this long.
const DEAD_LINE: Duration = Duration::from_secs(6);

enum Admission {
    Sits(usize),
    Knocks,
    Waits,
    Goes(Why),
}

impl Host {
    pub fn admit(&mut self, peer: PeerId, yes: bool) {
        for caller in
            self.callers.values_mut().filter(|caller| caller.peer == peer && caller.is_knocking)
        {
            caller.is_admitted = yes;
        }
        if !yes {
            self.denied.insert(peer);
        }
    }

    pub(super) fn knocks(&self) -> Vec<Knock> {
        let mut knocks: Vec<_> = self
            .callers
            .values()
            .filter(|caller| caller.is_knocking)
            .filter_map(|caller| self.knock_of(caller))
            .collect();
        knocks.dedup_by_key(|knock| knock.peer);
        knocks
    }

    fn knock_of(&self, caller: &Caller) -> Option<Knock> {
        let is_friend = self.friends.iter().any(|friend| friend.address.peer == caller.peer);
        Some(Knock {
            peer: caller.peer,
            name: Player::new(0, &caller.hello.as_ref()?.0.name).name,
            is_friend,
        })
    }

    pub(super) fn seat_callers(&mut self, room: &mut Room) {
        for link in self.callers.keys().copied().collect::<Vec<_>>() {
            let Some(mut caller) = self.callers.remove(&link) else { continue };
            match self.admission_of(&caller) {
                Admission::Sits(seat) => {
                    self.seat(seat, link, caller, room);
                    continue;
                }
                Admission::Goes(why) => {
                    self.outbox.refuse(link, why);
                    continue;
                }
                Admission::Knocks if !caller.is_knocking => {
                    caller.is_knocking = true;
                    self.outbox.send(link, &Notice::Wait);
                    room.events.extend(
                        self.knock_of(&caller)
                            .map(|knock| OnlineEvent::Knocked { name: knock.name }),
                    );
                }
                Admission::Knocks | Admission::Waits => {}
            }
            self.callers.insert(link, caller);
        }
    }

    fn admission_of(&self, caller: &Caller) -> Admission {
        let Some((hello, since)) = &caller.hello else { return Admission::Waits };
        if !(hello.versions[0]..=hello.versions[1]).contains(&VERSION) {
            return Admission::Goes(Why::Version);
        }
        let is_invited = hello.secret.is_some_and(|secret| secret.matches(&self.secret));
        if hello.table.is_some_and(|table| table != self.record.id.0)
            || (hello.secret.is_some() && !is_invited)
        {
            return Admission::Goes(Why::OtherTable);
        }
        let seat_where =
            |test: &dyn Fn(&super::state::Chair) -> bool| self.chairs.iter().position(test);
        if let Some(seat) = seat_where(&|chair| chair.occupant == Occupant::Guest(caller.peer)) {
            return Admission::Sits(seat);
        }
        if self.denied.contains(&caller.peer) {
            return Admission::Goes(Why::Denied);
        }
        let free = seat_where(&|chair| chair.occupant == Occupant::Free);
        // A terminal comes back with a new key. Among several guests, the secret does not say who it is.
        let left_empty = seat_where(&|chair| {
            matches!(chair.occupant, Occupant::Guest(_)) && chair.link.is_none()
        });
        let has_one_guest =
            self.chairs.iter().filter(|chair| chair.occupant != Occupant::Host).count() == 1;
        let is_trusted = caller.is_admitted || (is_invited && (free.is_some() || has_one_guest));
        let knocking = self.callers.values().filter(|other| other.is_knocking).count();
        match free.or(left_empty) {
            Some(seat) if is_trusted => Admission::Sits(seat),
            Some(_) if knocking < MOST_KNOCKS => Admission::Knocks,
            None if is_invited && since.elapsed() < DEAD_LINE => Admission::Waits,
            _ => Admission::Goes(Why::Full),
        }
    }

    fn seat(&mut self, seat: usize, link: Link, caller: Caller, room: &mut Room) {
        let Some((hello, _)) = caller.hello else { return };
        if let Some(old) = self.chairs[seat].link {
            self.forget_link(old, room);
            self.outbox.hang_up(old);
        }
        let (chair, occupant) = (&mut self.chairs[seat], Occupant::Guest(caller.peer));
        (chair.link, chair.is_due_welcome, chair.has_chat) = (Some(link), true, hello.chat);
        let before = std::mem::replace(&mut chair.occupant, occupant);
        let name = Player::new(0, &hello.name).name;
        if before == Occupant::Free {
            room.session.name_seat(seat, &name);
        }
        if before != occupant {
            room.befriend(Friend { name, address: Address::of(caller.peer) });
        }
    }
}
