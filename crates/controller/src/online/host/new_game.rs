//! Another game at the same table, of either kind and with any number of seats.

use protocol::{Notice, Offer, Presence, Topic, wire};
use store::Occupant;
use table::{Change, Table};

use super::chair::Chair;
use super::state::{Host, NextGame};
use crate::halt::can_seated_be_asked;
use crate::online::room::Room;
use crate::refusal::Refusal;
use crate::sitter::Sitter;

impl Host {
    /// `asker` is none for a host at whose computer nobody plays. It takes the place of any open proposal.
    pub fn offer_game(
        &mut self,
        asker: Option<usize>,
        mut next: NextGame,
        room: &mut Room,
    ) -> Result<(), Refusal> {
        self.check_offer(&next)?;
        for (seat, &sitter) in next.sitters.iter().enumerate() {
            let name = match sitter {
                Sitter::Here => continue,
                Sitter::Stays(old) => self.table.players()[old].name.clone(),
                Sitter::Friend | Sitter::Phone | Sitter::FriendOrPhone => String::new(),
            };
            next.table.apply(&Change::Named { seat, name })?;
        }
        let stays: Vec<_> = next.sitters.iter().map(|sitter| sitter.seat_now()).collect();
        let offer = wire::offer_of(&next.table, &stays);
        // One with no seat in it has a say only if their game would be cut short. A phone is in the
        // room, and may be locked for good.
        let is_asked = |host: &Self, seat: usize| {
            let chair = &host.chairs[seat];
            let loses_a_game =
                !host.is_over() && !chair.is_phone() && chair.presence() != Presence::Free;
            stays.contains(&Some(seat)) || chair.occupant == Occupant::Host || loses_a_game
        };
        let asked = self.others_than(asker).filter(|&seat| is_asked(self, seat)).collect();
        self.next_game = Some(next);
        self.open_new_proposal(asker, Topic::NewGame, Some(offer), asked, room);
        Ok(())
    }

    /// A guest can only seat those who are here, itself among them, and computers.
    pub(super) fn take_offer(&mut self, seat: usize, offer: &Offer, room: &mut Room) -> Option<()> {
        let sitter = |offered: &protocol::OfferedSeat| {
            offered.was.map(Sitter::Stays).or(offered.level.map(|_| Sitter::Here))
        };
        let sitters: Vec<_> = offer.seats.iter().map(sitter).collect::<Option<_>>()?;
        let table =
            wire::offered_table(offer).filter(|_| sitters.contains(&Sitter::Stays(seat)))?;
        self.offer_game(Some(seat), NextGame { table, sitters }, room).ok()
    }

    fn check_offer(&self, NextGame { table, sitters }: &NextGame) -> Result<(), Refusal> {
        let fits = |(seat, &sitter): (usize, &Sitter)| match sitter {
            Sitter::Here => true,
            _ if !table.players()[seat].is_person() => false,
            Sitter::Stays(old) => {
                self.table.players().get(old).is_some_and(|player| player.is_person())
                    && self.chairs[old].presence() != Presence::Free
                    && !sitters[..seat].contains(&sitter)
            }
            Sitter::Friend | Sitter::Phone | Sitter::FriendOrPhone => true,
        };
        let stays = || sitters.iter().filter_map(|sitter| sitter.seat_now());
        if sitters.len() != table.players().len()
            || table.game().has_moves()
            || !sitters.iter().enumerate().all(fits)
            || stays().all(|seat| self.is_own(seat))
        {
            return Err(Refusal::CannotOffer);
        }
        if !can_seated_be_asked(&self.company) {
            return Err(Refusal::NobodyToAsk);
        }
        let needed = wire::features_for(table);
        if !self.is_understood(Topic::NewGame)
            || !stays().all(|seat| self.chairs[seat].can.has_all(&needed))
        {
            return Err(Refusal::FriendTooOld);
        }
        Ok(())
    }

    pub(super) fn begin_next_game(&mut self, room: &mut Room) {
        let Some(NextGame { table, sitters }) = self.next_game.take() else { return };
        let mut old_chairs: Vec<_> = self.chairs.drain(..).map(Some).collect();
        for sitter in sitters {
            let kept = sitter.seat_now().and_then(|seat| old_chairs[seat].take());
            self.chairs.push(
                kept.unwrap_or_else(|| Chair::new(sitter.new_occupant().unwrap_or(Occupant::Free))),
            );
        }
        for link in old_chairs.into_iter().flatten().filter_map(|chair| chair.link) {
            self.outbox.send(link, &Notice::Left { seat: None });
            self.outbox.hang_up(link);
        }
        self.begin_game(table, room);
    }

    pub(super) fn begin_rematch(&mut self, room: &mut Room) {
        self.chairs.rotate_left(1);
        self.begin_game(self.table.rematch(rand::random()), room);
    }

    fn begin_game(&mut self, table: Table, room: &mut Room) {
        self.table = table;
        self.record.game_id = wire::new_id();
        self.line.clear();
        // Their seats were the last game's.
        self.record.undelivered.chat.clear();
        (self.proposal, self.paused, self.moved_at) = (None, false, self.number + 1);
        for chair in &mut self.chairs {
            (chair.is_due_welcome, chair.has_seen_end) = (true, false);
        }
        room.begin_game(self.table.clone());
    }
}
