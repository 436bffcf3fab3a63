//! What the host says, checked against the rules.

use std::time::Duration;

use protocol::{Feature, Notice, Presence, Request, Update, VERSION, Why, wire};
use store::{Friend, Role};
use table::{Act, Table};

use super::state::Guest;
use crate::online::room::Room;
use crate::online_status::CloseReason;
use crate::session::Session;
use crate::today::today;

impl Guest {
    /// None if no honest host would have said it.
    pub(super) fn hear(&mut self, notice: Notice, room: &mut Room) -> Option<()> {
        match notice {
            Notice::Wait => self.is_knocking = self.number.is_none(),
            Notice::Refused { why: Why::Version, version } => {
                self.close_reason = Some(CloseReason::Version { host_is_newer: version > VERSION })
            }
            Notice::Refused { why: Why::Full, .. } if self.table.is_some() => {
                self.close_reason = Some(CloseReason::SeatGivenAway)
            }
            Notice::Refused { why, .. } => self.close_reason = Some(CloseReason::Refused(why)),
            Notice::Welcome { update, .. } | Notice::Update(update)
                if Some(update.number) <= self.number => {}
            Notice::Welcome { version: VERSION, table, seat, game, update, secret, can } => {
                if let Role::Guest { secret: known, .. } = &mut self.record.role {
                    *known = known.or(secret);
                }
                self.host_can = can;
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
            Notice::NotPlayed { after } => {
                if self.awaited.take_if(|awaited| *awaited == after).is_some() {
                    self.drop_unsent(room);
                }
            }
            Notice::Said { seat, message } => self.hear_chat(seat, message, room)?,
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
        *seat = own_seat;
        // A finished game may have been studied since, so no move can be added to it.
        let goes_on = |table: &Table| {
            let added = update.moves.strip_prefix(&self.line[..]);
            let fits_end = added.is_some_and(|added| added.is_empty() || plays_on(table, added));
            table.players().len() == update.company.seats.len()
                && (table.ending().is_none() || fits_end)
        };
        if self.record.game_id != game.id || !self.table.as_ref().is_some_and(goes_on) {
            let fresh = wire::table_of(game, &update.company.seats)?;
            self.drop_unsent(room);
            room.begin_game(fresh.clone());
            (self.table, self.line, self.record.game_id) = (Some(fresh), Vec::new(), game.id);
        }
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
            let confirmed = self.confirmed_by(&update);
            self.play(&update, confirmed, room)?;
            self.table = Some(room.session.game().clone());
            self.keep_unsent_after(&update, confirmed, room);
        } else if has_moved {
            return None;
        }
        let is_welcome = self.number.replace(update.number).is_none();
        self.company = update.company;
        self.line.truncate(update.keep);
        self.line.extend(update.moves);
        if has_moved {
            (self.awaited, self.record.moved_on) = (None, Some(today()));
        }
        if (has_moved || is_welcome) && self.host_can.has(Feature::AwayMoves) {
            self.send(&Request::Seen { update: update.number });
        }
        if self.table.as_ref()?.ending().is_some() && (has_moved || is_welcome) {
            self.send(&Request::SeenEnd { game: self.record.game_id });
        }
        Some(())
    }

    /// The first `confirmed` of its moves are our own.
    fn play(&self, update: &Update, confirmed: usize, room: &mut Room) -> Option<()> {
        let mut words = &update.moves[..];
        if let Some(ended) = self.table.as_ref().filter(|table| table.ending().is_some()) {
            room.play_on(ended).ok()?;
            words = &words[1..];
        } else if update.keep < self.line.len() {
            room.session.show_unsent(&[]);
            room.session.take_back_to(update.keep);
        }
        let session = &mut *room.session;
        for (seat, told) in update.company.seats.iter().enumerate() {
            session.name_seat(seat, &table::Player::new(0, &told.name).name);
        }
        if !update.rolls.is_empty() {
            session.set_dice(update.rolls.clone()).ok()?;
        }
        let (own, others) = words.split_at_checked(confirmed)?;
        session.confirm_unsent(|session| play_words(session, own))?;
        if !others.is_empty() {
            session.show_unsent(&[]);
            play_words(session, others)?;
        }
        for (seat, &milliseconds) in update.milliseconds.iter().enumerate() {
            session.set_clock(seat, Duration::from_millis(milliseconds));
        }
        (session.game().game().step() == update.keep + update.moves.len()).then_some(())
    }
}

fn play_words(session: &mut Session, words: &[String]) -> Option<()> {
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
    Some(())
}

fn play_on() -> Act {
    Act::Swamp(vec![swamp_game::Move::PlayOn])
}

/// Whether the words begin by playing on for the next place.
fn plays_on(table: &Table, words: &[String]) -> bool {
    words.get(..1).and_then(|first| table.game().act_of(first)) == Some(play_on())
}
