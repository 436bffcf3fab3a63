//! A guest's side. Its own moves too are played only when the host sends them back.

use std::time::Duration;

use network::{Link, Signal};
use protocol::{
    Address, Company, Hello, Notice, Presence, Request, Topic, Update, VERSIONS, Verdict, Why, wire,
};
use store::{Friend, Role, StoredTable};
use table::{Act, Table};

use super::outbox::Outbox;
use super::played_table::final_line;
use super::room::Room;
use crate::event::OnlineEvent;
use crate::halt::{Halt, halt_of};
use crate::online_status::{ChatLine, CloseReason, State, Status};
use crate::session::Remote;

pub struct Guest {
    pub outbox: Outbox,
    record: StoredTable,
    link: Option<Link>,
    /// Whether nothing has come on the line for a while.
    is_quiet: bool,
    is_knocking: bool,
    /// That of the latest update on this line; none before the welcome.
    number: Option<u64>,
    /// The game as it was played; none before the first welcome.
    table: Option<Table>,
    line: Vec<String>,
    company: Company,
    /// The `after` of the moves that the host has not answered.
    awaited: Option<u64>,
    /// The number of the latest proposal that we said yes to.
    agreed_to: Option<u64>,
    told_chat: bool,
    close_reason: Option<CloseReason>,
}

impl Guest {
    pub fn new(record: StoredTable, table: Option<Table>, outbox: Outbox) -> Self {
        Self {
            outbox,
            record,
            link: None,
            is_quiet: false,
            is_knocking: false,
            number: None,
            line: table.as_ref().map(|table| table.game().history_words()).unwrap_or_default(),
            table,
            company: Company::default(),
            awaited: None,
            agreed_to: None,
            told_chat: true,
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
        Some(StoredTable { final_line: final_line(table, &self.line), ..self.record.clone() })
    }

    pub fn record(&self) -> &StoredTable {
        &self.record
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
            matches!(proposal.topic, Topic::Rematch | Topic::PlayOn)
                && proposal.verdict == Verdict::Open
                && has_agreed
        });
        self.table.as_ref().is_none_or(|table| table.ending().is_some() && !awaits_more)
    }

    pub fn status(&self) -> Status {
        let mut status = Status::of(&self.company, |seat| seat == self.seat());
        if !self.is_heard() {
            let own_seats = self.table.iter().map(|_| self.seat()).collect();
            let state = match self.table {
                _ if self.is_knocking => State::Knocking,
                Some(_) => State::Reconnecting,
                None => State::Connecting,
            };
            status = Status { own_seats, ..Status::bare(state) };
        }
        if let Some(close_reason) = &self.close_reason {
            status.state = State::Closed(close_reason.clone());
        }
        status
    }

    /// Takes one signal, and says whether there was any.
    pub fn step(&mut self, room: &mut Room) -> bool {
        let Some(signal) = self.outbox.transport.poll() else { return false };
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
        let (game, seat) = (room.session.game(), self.seat());
        let left = game.time_control().and(game.players().get(seat)).map(|player| player.time_left);
        let is_out_of_time = left == Some(Duration::ZERO)
            && game.game().seat_to_act() == Some(seat)
            && self.halt().is_none()
            && !self.is_settled();
        let act = room.session.take_outgoing().or(is_out_of_time.then(|| Act::Five(Vec::new())));
        if let (Some(act), Some(after)) = (act, self.number) {
            let moves = room.session.game().game().words_of(&act);
            self.send(&Request::Play {
                after,
                moves,
                milliseconds: left.map(|left| left.as_millis() as u64),
            });
            self.awaited = Some(after);
        }
        if self.number.is_some()
            && std::mem::replace(&mut self.told_chat, room.has_chat) != room.has_chat
        {
            self.send(&Request::Chat { on: room.has_chat });
        }
        let own_seats = (0..room.session.game().players().len())
            .map(|other| other == seat && self.table.is_some());
        room.session.set_remote(Some(Remote {
            own_seats: own_seats.collect(),
            is_host: false,
            halt: self.halt(),
        }));
    }

    pub fn propose(&mut self, topic: Topic) {
        if let Some(after) = self.number {
            self.send(&Request::Propose { after, topic });
        }
    }

    pub fn answer(&mut self, proposal: u64, yes: bool) {
        self.agreed_to = yes.then_some(proposal);
        self.send(&Request::Answer { proposal, yes });
    }

    /// Nothing is sent before the welcome.
    pub fn send(&mut self, request: &Request) {
        if let (Some(link), Some(_)) = (self.link, self.number) {
            self.outbox.send(link, request);
        }
    }

    /// Gives up the seat.
    pub fn close(&mut self) {
        self.send(&Request::Leave);
    }

    fn halt(&self) -> Option<Halt> {
        if self.is_heard() {
            halt_of(&self.company).or(self.awaited.map(|_| Halt::MoveUnderWay))
        } else {
            Some(Halt::Absence)
        }
    }

    fn forget_link(&mut self) {
        (self.link, self.number, self.awaited) = (None, None, None);
        (self.is_quiet, self.is_knocking) = (false, false);
    }

    fn greet(&mut self, link: Link, room: &Room) {
        let Role::Guest { secret, name, table, .. } = self.record.role.clone() else { return };
        self.forget_link();
        (self.link, self.told_chat) = (Some(link), room.has_chat);
        let hello = Hello::new(name, secret, table, room.has_chat);
        self.outbox.send(link, &Request::Hello(hello));
    }

    /// None if no honest host would have said it.
    fn hear(&mut self, notice: Notice, room: &mut Room) -> Option<()> {
        match notice {
            Notice::Wait => self.is_knocking = self.number.is_none(),
            Notice::Refused { why: Why::Version, version } => {
                self.close_reason =
                    Some(CloseReason::Version { host_is_newer: version > *VERSIONS.end() })
            }
            Notice::Refused { why: Why::Full, .. } if self.table.is_some() => {
                self.close_reason = Some(CloseReason::SeatGivenAway)
            }
            Notice::Refused { why, .. } => self.close_reason = Some(CloseReason::Refused(why)),
            Notice::Welcome { update, .. } | Notice::Update(update)
                if Some(update.number) <= self.number => {}
            Notice::Welcome { version, table, seat, game, update, secret }
                if VERSIONS.contains(&version) =>
            {
                if let Role::Guest { secret: known, .. } = &mut self.record.role {
                    *known = known.or(secret);
                }
                self.sit_down(table, seat, &game, update, room)?
            }
            Notice::Welcome { .. } => return None,
            Notice::Update(update)
                if self.number.and_then(|number| number.checked_add(1)) == Some(update.number) =>
            {
                self.take_in(update, room)?
            }
            // One is missing, and a new line brings the whole game.
            Notice::Update(_) => {
                self.link.into_iter().for_each(|link| self.outbox.hang_up(link));
                self.forget_link();
            }
            Notice::NotPlayed { after } => room.events.extend(
                self.awaited.take_if(|awaited| *awaited == after).map(|_| OnlineEvent::NotPlayed),
            ),
            Notice::Said { seat, text } => {
                let player = self.table.as_ref()?.players().get(seat)?.clone();
                let line = ChatLine { player, text, is_ours: seat == self.seat() };
                room.events.extend(room.has_chat.then_some(OnlineEvent::Said(line)));
            }
            Notice::Left { .. } => {
                let is_over = self.table.as_ref().is_some_and(|table| table.ending().is_some());
                self.close_reason =
                    Some(if is_over { CloseReason::Done } else { CloseReason::Left });
            }
        }
        Some(())
    }

    fn sit_down(
        &mut self,
        table_id: u64,
        own_seat: usize,
        game: &protocol::Game,
        mut update: Update,
        room: &mut Room,
    ) -> Option<()> {
        let Role::Guest { host, table, seat, .. } = &mut self.record.role else { return None };
        if table.replace(table_id).is_none() {
            let person = update
                .company
                .seats
                .iter()
                .find(|seat| seat.presence == Presence::Host && seat.level.is_none());
            let name =
                person.map(|seat| table::Player::new(0, &seat.name).name).unwrap_or_default();
            room.befriend(Friend { name, address: host.clone() });
        }
        // A finished game may have been studied since, so no move can be added to it.
        let goes_on = |table: &Table| {
            let added = update.moves.strip_prefix(&self.line[..]);
            let fits_end = added.is_some_and(|added| added.is_empty() || plays_on(table, added));
            table.players().len() == update.company.seats.len()
                && (table.ending().is_none() || fits_end)
        };
        if self.record.game_id != game.id || !self.table.as_ref().is_some_and(goes_on) {
            let fresh = wire::table_of(game, &update.company.seats)?;
            room.begin_game(fresh.clone());
            (self.table, self.line, self.record.game_id) = (Some(fresh), Vec::new(), game.id);
        }
        *seat = own_seat;
        update.keep = wire::shared_length(&self.line, &update.moves);
        update.moves.drain(..update.keep);
        (self.is_knocking, self.awaited, self.number) = (false, None, None);
        self.take_in(update, room)
    }

    fn take_in(&mut self, update: Update, room: &mut Room) -> Option<()> {
        let table = self.table.as_ref().filter(|table| {
            table.players().len() == update.company.seats.len() && update.keep <= self.line.len()
        })?;
        let has_moved = update.keep < self.line.len() || !update.moves.is_empty();
        let is_played_on = update.keep == self.line.len() && plays_on(table, &update.moves);
        if table.ending().is_none() || is_played_on {
            self.play(&update, room)?;
            self.table = Some(room.session.game().clone());
        } else if has_moved {
            return None;
        }
        let is_welcome = self.number.replace(update.number).is_none();
        self.company = update.company;
        self.line.truncate(update.keep);
        self.line.extend(update.moves);
        if has_moved {
            self.awaited = None;
        }
        if self.table.as_ref()?.ending().is_some() && (has_moved || is_welcome) {
            self.send(&Request::SeenEnd { game: self.record.game_id });
        }
        Some(())
    }

    fn play(&self, update: &Update, room: &mut Room) -> Option<()> {
        let mut words = &update.moves[..];
        if let Some(ended) = self.table.as_ref().filter(|table| table.ending().is_some()) {
            room.play_on(ended).ok()?;
            words = &words[1..];
        } else {
            room.session.take_back_to(update.keep);
        }
        let session = &mut *room.session;
        for (seat, told) in update.company.seats.iter().enumerate() {
            session.name_seat(seat, &table::Player::new(0, &told.name).name);
        }
        if !update.rolls.is_empty() {
            session.set_dice(update.rolls.clone()).ok()?;
        }
        for word in words.chunks(1) {
            let (game, act) = (session.game().game(), session.game().game().act_of(word)?);
            match (game.seat_entitled_to(&act), act.first_club_move()) {
                (Some(seat), _) => session.play_for(seat, &act).ok()?,
                (None, Some(club::Move::Timeout(side))) => {
                    session.flag(game.club_game()?.position().seat_of(side))
                }
                (None, _) if act == play_on() => session.play_on_together().ok()?,
                (None, _) => return None,
            }
        }
        for (seat, &milliseconds) in update.milliseconds.iter().enumerate() {
            session.set_clock(seat, Duration::from_millis(milliseconds));
        }
        (session.game().game().step() == update.keep + update.moves.len()).then_some(())
    }
}

fn play_on() -> Act {
    Act::Swamp(vec![swamp_game::Move::PlayOn])
}

/// Whether the words begin by playing on for the next place.
fn plays_on(table: &Table, words: &[String]) -> bool {
    words.get(..1).and_then(|first| table.game().act_of(first)) == Some(play_on())
}
