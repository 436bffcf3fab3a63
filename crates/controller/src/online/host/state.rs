//! The table as the host has it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use network::{Invitation, Link, Signal};
use protocol::{Address, Company, Features, Notice, PeerId, Presence, Proposal, Secret, Topic};
use store::{ChatLine, Occupant, Role, StoredTable};
use table::Table;

use super::caller::Caller;
use super::chair::Chair;
use super::clock::GuestClock;
use crate::halt::{Halt, halt_of};
use crate::online::attendance::Attendance;
use crate::online::join_request::History;
use crate::online::outbox::Outbox;
use crate::online::phone_table::PhoneSeat;
use crate::online::played_table::final_line;
use crate::online::room::Room;
use crate::online_status::{CloseReason, State, Status};
use crate::sitter::Sitter;

/// A game that has been offered, with one sitter for each seat.
pub struct NextGame {
    pub table: Table,
    pub sitters: Vec<Sitter>,
}

pub struct Host {
    pub outbox: Outbox,
    pub record: StoredTable,
    pub(super) attendance: Attendance,
    pub(super) secret: Secret,
    pub(super) address: Option<Address>,
    /// One chair for each seat.
    pub(super) chairs: Vec<Chair>,
    /// The lines that have no seat.
    pub(super) callers: BTreeMap<Link, Caller>,
    pub(super) history: History,
    /// The game as it was played. Once it is over, the window's copy may be studied and changed.
    pub(super) table: Table,
    pub(super) line: Vec<String>,
    pub(super) proposal: Option<Proposal>,
    /// What the latest proposal of a new game was for.
    pub(super) next_game: Option<NextGame>,
    pub(super) recent_chat: Vec<ChatLine>,
    /// The guest whose moves have not been passed on yet.
    pub(super) last_sender: Option<usize>,
    pub(super) paused: bool,
    /// What the latest update said, its number, and that of the latest with other moves.
    pub(super) company: Company,
    pub(super) number: u64,
    pub(super) moved_at: u64,
    pub(super) clock: GuestClock,
    pub(super) close_reason: Option<CloseReason>,
}

impl Host {
    /// None unless the record is a host's.
    pub fn new(
        record: StoredTable,
        table: Table,
        history: History,
        chat: &[ChatLine],
        attendance: Attendance,
        outbox: Outbox,
    ) -> Option<Self> {
        let Role::Host { secret, ref chairs, paused } = record.role else { return None };
        let chair = |&occupant: &Occupant| Chair {
            is_behind: occupant
                .guest()
                .is_some_and(|peer| record.undelivered.guests_behind.contains(&peer)),
            ..Chair::new(occupant)
        };
        Some(Self {
            outbox,
            attendance,
            secret,
            address: None,
            chairs: chairs.iter().map(chair).collect(),
            callers: BTreeMap::new(),
            history,
            line: table.game().history_words(),
            table,
            proposal: None,
            next_game: None,
            recent_chat: chat.into(),
            last_sender: None,
            paused,
            company: Company::default(),
            number: 0,
            moved_at: 0,
            clock: GuestClock::default(),
            close_reason: None,
            record,
        })
    }

    pub fn company(&self) -> &Company {
        &self.company
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn is_own(&self, seat: usize) -> bool {
        self.chairs.get(seat).is_some_and(|chair| chair.occupant == Occupant::Host)
    }

    /// Whether it is over, and everybody knows. A phone stores nothing, so it may have to be told again.
    pub fn is_settled(&self) -> bool {
        self.is_over_for_friends() && !self.chairs.iter().any(Chair::is_phone)
    }

    /// Whether it is over, and everybody at another computer knows.
    pub fn is_over_for_friends(&self) -> bool {
        let knows = |chair: &Chair| {
            chair.occupant == Occupant::Host || chair.is_phone() || chair.has_seen_end
        };
        self.is_over() && self.chairs.iter().all(knows)
    }

    pub fn awaits_friend(&self) -> bool {
        self.chairs.iter().any(|chair| chair.occupant.is_free_for_friend())
    }

    /// Whether the table needs lines to other computers.
    pub fn has_seat_for_friend(&self) -> bool {
        self.awaits_friend() || self.chairs.iter().any(|chair| chair.occupant.guest().is_some())
    }

    pub fn phone_seats(&self) -> Vec<PhoneSeat> {
        let phone_seat = |(seat, chair): (usize, &Chair)| match chair.occupant {
            Occupant::PhoneCode { code, .. } => Some(PhoneSeat { seat, code, holder: None }),
            Occupant::Phone { code, peer } => Some(PhoneSeat { seat, code, holder: Some(peer) }),
            Occupant::Host | Occupant::Free | Occupant::Guest(_) => None,
        };
        self.chairs.iter().enumerate().filter_map(phone_seat).collect()
    }

    /// One who is here has the move in a moment, and that is not worth a write.
    fn guests_behind(&self) -> Vec<PeerId> {
        let behind = self
            .chairs
            .iter()
            .filter(|chair| chair.is_behind && chair.presence() == Presence::Away);
        behind.filter_map(|chair| chair.occupant.guest()).collect()
    }

    /// The guests who would not hear what is said now.
    pub fn absent_guests(&self) -> Vec<PeerId> {
        let away = self.chairs.iter().filter(|chair| chair.presence() == Presence::Away);
        away.filter_map(|chair| chair.occupant.guest()).collect()
    }

    /// What the store must keep for the game to go on another day. A table that nobody has come to yet
    /// is kept too, since its invitation may be on its way.
    pub fn to_store(&self) -> Option<StoredTable> {
        let chairs = self.chairs.iter().map(|chair| chair.occupant).collect();
        let mut record = StoredTable {
            role: Role::Host { secret: self.secret, chairs, paused: self.paused },
            final_line: final_line(&self.table, &self.line),
            has_clock: self.table.time_control().is_some(),
            ..self.record.clone()
        };
        record.undelivered.guests_behind = self.guests_behind();
        (!self.is_settled()).then_some(record)
    }

    pub fn status(&self) -> Status {
        let mut status = Status::of(&self.company, |seat| self.is_own(seat));
        status.is_host = true;
        status.awaits_friend = self.awaits_friend();
        status.goes_on_apart = self.halt() != Some(Halt::Absence);
        status.is_move_on_its_way = !self.guests_behind().is_empty();
        let can_arrive = !self.is_settled() || self.chairs.iter().any(|chair| chair.link.is_some());
        status.takes_chat = can_arrive && (0..self.chairs.len()).any(|seat| self.is_own(seat));
        status.knocks = self.knocks();
        status.reaches_far = self.address.as_ref().is_some_and(|address| address.relay.is_some());
        status.invitation = self
            .address
            .clone()
            .map(|address| Invitation { address, secret: self.secret }.to_string());
        match &self.close_reason {
            Some(close_reason) => status.state = State::Closed(close_reason.clone()),
            None if self.address.is_none()
                && self.awaits_friend()
                && status.state == State::Waiting =>
            {
                status.state = State::Preparing
            }
            None => {}
        }
        status
    }

    /// Takes one signal, and says whether there was any.
    pub fn step(&mut self, room: &mut Room) -> bool {
        let Some(signal) = self.outbox.poll() else { return false };
        match signal {
            Signal::Listening(address) => self.address = Some(address),
            Signal::Opened(link, peer) => _ = self.callers.insert(link, Caller::new(peer)),
            Signal::Received(link, message) => self.receive(link, &message, room),
            Signal::Quiet(link) => self.note_silence(link, true, room),
            Signal::Mended(link) => self.note_silence(link, false, room),
            Signal::Closed(link) => self.forget_link(link),
            Signal::Failed(cause) => self.close_reason = Some(CloseReason::NoSocket(cause)),
            Signal::Nearby(_) => {}
        }
        true
    }

    /// Ends the table because `seat` has left it. That is none for the host.
    pub fn close(&mut self, seat: Option<usize>) {
        self.close_reason =
            Some(if self.is_over() { CloseReason::Done } else { CloseReason::Left });
        self.tell_guests(&Notice::Left { seat });
    }

    pub(super) fn halt(&self) -> Option<Halt> {
        halt_of(&self.company, self.table.time_control().is_some())
    }

    pub(super) fn all_can(&self) -> Features {
        self.chairs.iter().fold(Features::ours(), |can, chair| can.shared_with(&chair.can))
    }

    pub(super) fn is_understood(&self, topic: Topic) -> bool {
        topic.feature().is_none_or(|feature| self.all_can().has(feature))
    }

    pub(super) fn is_over(&self) -> bool {
        self.table.ending().is_some()
    }

    pub(super) fn seat_on(&self, link: Link) -> Option<usize> {
        self.chairs.iter().position(|chair| chair.link == Some(link))
    }

    pub(super) fn tell_guests(&mut self, notice: &Notice) {
        for link in self.chairs.iter().filter_map(|chair| chair.link) {
            self.outbox.send(link, notice);
        }
    }

    pub(super) fn forget_link(&mut self, link: Link) {
        self.callers.remove(&link);
        if let Some(seat) = self.seat_on(link) {
            (self.chairs[seat].link, self.chairs[seat].is_quiet) = (None, false);
            // A phone is asked again when it is back.
            let is_phone = self.chairs[seat].is_phone();
            self.let_lapse(|_| !is_phone);
        }
    }

    fn note_silence(&mut self, link: Link, is_quiet: bool, room: &mut Room) {
        // A knock from somebody who has gone must not stand. If they are there, they call again.
        if is_quiet && self.callers.remove(&link).is_some() {
            self.outbox.hang_up(link);
        }
        let Some(seat) = self.seat_on(link) else { return };
        self.chairs[seat].is_quiet = is_quiet;
        if is_quiet {
            // Their clock ran on while the silence was too short to be noticed.
            self.settle_clock(seat, Some(Duration::MAX), room);
        }
    }

    /// Gives a guest whose clock runs their due, which may be a loss on time.
    pub(super) fn settle_clock(&mut self, seat: usize, claim: Option<Duration>, room: &mut Room) {
        if room.session.game().ending().is_none()
            && let Some(left) = self.clock.settle(seat, claim, Instant::now())
        {
            room.session.set_clock(seat, left);
            if left.is_zero() {
                room.session.flag(seat);
            }
        }
    }
}
