//! What the people at this computer ask of the table, as its host or as its guest.

use protocol::{ChatMessage, Feature, PeerId, Topic, wire};
use table::{Control, Table};

use super::state::{Online, Phase};
use crate::halt::can_be_asked;
use crate::online::guest::Guest;
use crate::online::host::{Host, NextGame};
use crate::online::room::Room;
use crate::refusal::Refusal;
use crate::sitter::Sitter;

impl Online {
    pub(crate) fn admit(&mut self, peer: PeerId, yes: bool) {
        if let Phase::Host(host) = &mut self.phase {
            host.admit(peer, yes);
        }
    }

    pub(crate) fn renew_phone_code(&mut self, seat: usize) {
        if let Phase::Host(host) = &mut self.phase {
            host.renew_phone_code(seat);
        }
    }

    pub(crate) fn allow_delivery(&mut self, is_allowed: bool) {
        let record = match &mut self.phase {
            Phase::Host(host) => Some(&mut host.record),
            Phase::Guest(guest) => Some(&mut guest.record),
            Phase::Still | Phase::Preparing(..) => self.put_aside.as_mut(),
        };
        if let Some(record) = record {
            record.may_go_online = Some(is_allowed);
        }
    }

    pub(crate) fn propose(&mut self, topic: Topic, room: &mut Room) -> Result<(), Refusal> {
        match &mut self.phase {
            Phase::Host(host) if topic != Topic::Takeback && !can_be_asked(host.company()) => {
                return Err(Refusal::NobodyToAsk);
            }
            Phase::Host(host) => host.propose(speaking_person(host), topic, room),
            Phase::Guest(guest) => match topic {
                Topic::Takeback if guest.take_back_unsent(room) => {}
                Topic::Takeback => guest.propose(topic, None),
                _ if !guest.is_heard() || !can_be_asked(guest.company()) => {
                    return Err(Refusal::NobodyToAsk);
                }
                _ => guest.propose(topic, None),
            },
            Phase::Still | Phase::Preparing(..) => return Err(Refusal::NobodyToAsk),
        }
        Ok(())
    }

    pub(crate) fn offer_game(
        &mut self,
        table: Table,
        sitters: Vec<Sitter>,
        room: &mut Room,
    ) -> Result<(), Refusal> {
        match &mut self.phase {
            Phase::Host(host) => {
                host.offer_game(speaking_person(host), NextGame { table, sitters }, room)
            }
            Phase::Guest(guest) => offer_as_guest(guest, &table, &sitters),
            Phase::Still | Phase::Preparing(..) => Err(Refusal::NobodyToAsk),
        }
    }

    pub(crate) fn answer(&mut self, yes: bool, room: &mut Room) {
        let Some(proposal) = self.told_proposal.as_ref().map(|proposal| proposal.number) else {
            return;
        };
        match &mut self.phase {
            Phase::Host(host) => match speaking_person(host) {
                Some(seat) => host.answer(seat, proposal, yes, room),
                None if !yes => host.withdraw_boards_proposal(),
                None => {}
            },
            Phase::Guest(guest) => guest.answer(proposal, yes),
            Phase::Still | Phase::Preparing(..) => {}
        }
    }

    pub(crate) fn say(&mut self, message: ChatMessage, room: &mut Room) {
        match &mut self.phase {
            _ if !room.has_chat => {}
            Phase::Host(host) => {
                if let Some(seat) = speaking_person(host).or_else(|| own_seats(host).next()) {
                    host.say(seat, message, room)
                }
            }
            Phase::Guest(guest) => guest.say(message),
            Phase::Still | Phase::Preparing(..) => {}
        }
    }
}

/// A guest has one seat, and the computers think at the host's.
fn offer_as_guest(guest: &mut Guest, table: &Table, sitters: &[Sitter]) -> Result<(), Refusal> {
    let seat_now = |(player, sitter): (&table::Player, &Sitter)| match (&player.control, sitter) {
        (Control::Person, Sitter::Here) => Some(Some(guest.seat())),
        (Control::Person, Sitter::Stays(seat)) => Some(Some(*seat)),
        (Control::Computer(_), Sitter::Here) => Some(None),
        _ => None,
    };
    let stays: Vec<_> = table
        .players()
        .iter()
        .zip(sitters)
        .map(seat_now)
        .collect::<Option<_>>()
        .ok_or(Refusal::CannotOffer)?;
    let is_repeated = |seat: usize| stays[seat].is_some() && stays[..seat].contains(&stays[seat]);
    if stays.len() != table.players().len()
        || !stays.contains(&Some(guest.seat()))
        || (0..stays.len()).any(is_repeated)
    {
        return Err(Refusal::CannotOffer);
    }
    if !guest.status().can_ask {
        return Err(Refusal::NobodyToAsk);
    }
    let all_can = &guest.company().all_can;
    if !all_can.has(Feature::NewGame) || !all_can.has_all(&wire::features_for(table)) {
        return Err(Refusal::FriendTooOld);
    }
    guest.propose(Topic::NewGame, Some(wire::offer_of(table, &stays)));
    Ok(())
}

/// The person at the host's computer whose turn it is, or else the first there.
fn speaking_person(host: &Host) -> Option<usize> {
    own_seats(host).find(|&seat| host.table().players()[seat].is_person())
}

/// The one whose turn it is comes first.
fn own_seats(host: &Host) -> impl Iterator<Item = usize> {
    let seats =
        host.table().game().seat_to_act().into_iter().chain(0..host.table().players().len());
    seats.filter(|&seat| host.is_own(seat))
}
