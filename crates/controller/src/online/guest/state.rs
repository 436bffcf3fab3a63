//! The table as a guest has it, and its line to the host.

use network::{Link, Signal};
use protocol::{
    Address, Company, Feature, Features, Hello, Notice, Offer, Request, Topic, Verdict,
};
use store::{Role, StoredTable};
use table::Table;

use crate::halt::{Halt, can_be_asked, halt_of};
use crate::online::attendance::Attendance;
use crate::online::outbox::Outbox;
use crate::online::played_table::final_line;
use crate::online::room::Room;
use crate::online_status::{CloseReason, State, Status};
use crate::session::Remote;

pub struct Guest {
    pub outbox: Outbox,
    pub record: StoredTable,
    attendance: Attendance,
    pub(super) link: Option<Link>,
    /// Whether nothing has come on the line for a while.
    is_quiet: bool,
    pub(super) is_knocking: bool,
    pub(super) host_can: Features,
    /// That of the latest update on this line; none before the welcome.
    pub(super) number: Option<u64>,
    /// The game as it was played; none before the first welcome.
    pub(super) table: Option<Table>,
    pub(super) line: Vec<String>,
    pub(super) company: Company,
    /// Our moves after `line`, and whether the board shows them.
    pub(super) unsent: Vec<String>,
    pub(super) shows_unsent: bool,
    /// The `after` of the moves that the host has not answered.
    pub(super) awaited: Option<u64>,
    /// The number of the latest proposal that we said yes to.
    agreed_to: Option<u64>,
    pub(super) told_chat: bool,
    /// The ids of the undelivered chat that has gone out on this line.
    pub(super) chat_sent: Vec<Option<u64>>,
    pub(super) close_reason: Option<CloseReason>,
}

impl Guest {
    pub fn new(
        record: StoredTable,
        table: Option<Table>,
        attendance: Attendance,
        outbox: Outbox,
    ) -> Self {
        Self {
            outbox,
            unsent: record.undelivered.moves.clone(),
            shows_unsent: false,
            record,
            attendance,
            link: None,
            is_quiet: false,
            is_knocking: false,
            host_can: Features::default(),
            number: None,
            line: table.as_ref().map(|table| table.game().history_words()).unwrap_or_default(),
            table,
            company: Company::default(),
            awaited: None,
            agreed_to: None,
            told_chat: true,
            chat_sent: Vec::new(),
            close_reason: None,
        }
    }

    pub fn company(&self) -> &Company {
        &self.company
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// What the store must keep for the game to go on another day.
    pub fn to_store(&self) -> Option<StoredTable> {
        let table = self.table.as_ref().filter(|_| !self.is_settled())?;
        let mut record = self.record.clone();
        (record.final_line, record.has_clock) = (final_line(table, &self.line), self.has_clock());
        record.undelivered.moves = if self.has_clock() { Vec::new() } else { self.unsent.clone() };
        record.undelivered.ends_turn = !self.has_clock() && self.does_unsent_end_turn();
        Some(record)
    }

    /// Whether the host would hear what is said now.
    pub fn is_heard(&self) -> bool {
        self.number.is_some() && !self.is_quiet
    }

    pub fn set_host_address(&mut self, address: Address) {
        if let Role::Guest { host, .. } = &mut self.record.role {
            *host = address;
        }
    }

    pub fn seat(&self) -> usize {
        if let Role::Guest { seat, .. } = self.record.role { seat } else { 0 }
    }

    /// Whether there is nothing to come back to.
    pub fn is_settled(&self) -> bool {
        let awaits_more = self.company.proposal.as_ref().is_some_and(|proposal| {
            let has_agreed = !proposal.waits_for.contains(&self.seat())
                || self.agreed_to == Some(proposal.number);
            matches!(proposal.topic, Topic::Rematch | Topic::PlayOn | Topic::NewGame)
                && proposal.verdict == Verdict::Open
                && has_agreed
        });
        self.table.as_ref().is_none_or(|table| table.ending().is_some() && !awaits_more)
    }

    pub fn status(&self) -> Status {
        let mut status = Status::of(&self.company, |seat| seat == self.seat());
        if !self.is_heard() {
            let own_seats = self.table.iter().map(|_| self.seat()).collect();
            let players = self.table.iter().flat_map(|table| table.players()).enumerate();
            let others =
                players.filter(|&(seat, player)| seat != self.seat() && player.is_person());
            let state = match self.table {
                _ if self.is_knocking => State::Knocking,
                Some(_) => State::Reconnecting,
                None => State::Connecting,
            };
            let others_seats = others.map(|(seat, _)| seat).collect();
            status = Status { own_seats, others_seats, ..Status::bare(state) };
        }
        status.goes_on_apart = self.tables_halt() != Some(Halt::Absence);
        status.is_move_on_its_way = self.shows_unsent;
        status.takes_chat = self.takes_chat();
        status.unsent_chat =
            self.record.undelivered.chat.iter().map(|line| line.message.clone()).collect();
        if let Some(close_reason) = &self.close_reason {
            status.state = State::Closed(close_reason.clone());
        }
        status
    }

    /// Takes one signal, and says whether there was any.
    pub fn step(&mut self, room: &mut Room) -> bool {
        let Some(signal) = self.outbox.poll() else { return false };
        match signal {
            Signal::Opened(link, _) => self.greet(link, room),
            Signal::Received(link, message) if self.link == Some(link) => {
                let heard = Notice::decode(&message).and_then(|notice| self.hear(notice, room));
                self.close_reason =
                    heard.map_or(Some(CloseReason::BadHost), |()| self.close_reason.take());
            }
            Signal::Quiet(link) if self.link == Some(link) => self.is_quiet = true,
            Signal::Mended(link) if self.link == Some(link) => self.is_quiet = false,
            Signal::Closed(link) if self.link == Some(link) => self.forget_link(),
            Signal::Failed(cause) => self.close_reason = Some(CloseReason::NoSocket(cause)),
            _ => {}
        }
        true
    }

    /// Sends what the user has done.
    pub fn follow(&mut self, room: &mut Room) {
        self.send_moves(room);
        self.send_chat(room);
        let own_seats = (0..room.session.game().players().len())
            .map(|other| other == self.seat() && self.table.is_some());
        let is_answer_due = self.is_heard() && (self.awaited.is_some() || !self.unsent.is_empty());
        let is_under_way = is_answer_due || room.session.lacks_dice();
        room.session.set_remote(Some(Remote {
            own_seats: own_seats.collect(),
            is_host: false,
            halt: self.tables_halt().or(is_under_way.then_some(Halt::MoveUnderWay)),
            all_can: self.company.all_can.clone(),
            reaches_host: self.is_heard(),
            can_ask: self.is_heard() && can_be_asked(&self.company),
            can_take_back_unsent: self.can_take_back_unsent(),
        }));
    }

    pub fn propose(&mut self, topic: Topic, offer: Option<Offer>) {
        if let Some(after) = self.number {
            self.send(&Request::Propose { after, topic, offer: offer.map(Box::new) });
        }
    }

    pub fn answer(&mut self, proposal: u64, yes: bool) {
        self.agreed_to = yes.then_some(proposal);
        self.send(&Request::Answer { proposal, yes });
    }

    /// Nothing is sent before the welcome.
    pub(super) fn send(&mut self, request: &Request) {
        if let (Some(link), Some(_)) = (self.link, self.number) {
            self.outbox.send(link, request);
        }
    }

    /// Gives up the seat.
    pub fn close(&mut self) {
        self.send(&Request::Leave);
    }

    pub(super) fn has_clock(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.time_control().is_some())
    }

    /// Why the table takes no move now, whatever has become of our last.
    pub(super) fn tables_halt(&self) -> Option<Halt> {
        if self.is_heard() {
            halt_of(&self.company, self.has_clock() || !self.host_can.has(Feature::AwayMoves))
        } else if self.table.is_none() || self.has_clock() || self.is_knocking {
            Some(Halt::Absence)
        } else {
            halt_of(&self.company, false).map(|_| Halt::Absence)
        }
    }

    pub(super) fn forget_link(&mut self) {
        (self.link, self.number, self.awaited) = (None, None, None);
        (self.is_quiet, self.is_knocking) = (false, false);
        self.chat_sent.clear();
        // The clock stands still until the line is back, and the move is then made again.
        if self.has_clock() {
            self.unsent.clear();
        }
    }

    fn greet(&mut self, link: Link, room: &Room) {
        let Role::Guest { secret, name, table, .. } = self.record.role.clone() else { return };
        self.forget_link();
        (self.link, self.told_chat) = (Some(link), room.has_chat);
        let hello = Hello {
            waits: self.table.is_some() && !self.has_clock(),
            elsewhere: self.attendance == Attendance::Elsewhere,
            ..Hello::new(name, secret, table, room.has_chat)
        };
        self.outbox.send(link, &Request::Hello(hello));
    }
}
