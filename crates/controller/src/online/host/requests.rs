//! What a guest asks for. The line says who they are; no request names a seat.

use std::time::Duration;

use network::Link;
use protocol::{Notice, Request, Topic, Why};
use store::Occupant;

use super::state::Host;
use crate::online::room::Room;

impl Host {
    pub(super) fn receive(&mut self, link: Link, message: &[u8], room: &mut Room) {
        let is_in_order =
            match (Request::decode(message), self.seat_on(link), self.callers.get_mut(&link)) {
                (Some(request), Some(seat), _) => self.carry_out(seat, link, request, room),
                (Some(Request::Hello(hello)), None, Some(caller)) => caller.greet(hello),
                // It has been hung up on already.
                (_, None, None) => true,
                _ => false,
            };
        if !is_in_order {
            self.forget_link(link);
            self.refuse(link, Why::Misbehaved);
        }
    }

    /// Says whether the guest has kept within the limits.
    fn carry_out(&mut self, seat: usize, link: Link, request: Request, room: &mut Room) -> bool {
        match request {
            Request::Hello(_) => {}
            Request::Play { after, moves, milliseconds } => {
                if after < self.moved_at || !self.play(seat, &moves, milliseconds, room) {
                    self.outbox.send(link, &Notice::NotPlayed { after });
                }
            }
            // An offer is the same whatever has been played meanwhile.
            Request::Propose { topic: Topic::NewGame, offer: Some(offer), .. } => {
                _ = self.take_offer(seat, &offer, room)
            }
            Request::Propose { after, topic, .. } if after >= self.moved_at => {
                self.propose(Some(seat), topic, room)
            }
            Request::Propose { .. } => {}
            Request::Answer { proposal, yes } => self.answer(seat, proposal, yes, room),
            Request::Say(_) if !self.chairs[seat].talk.spend(1.0) => return false,
            Request::Say(message) => self.say(seat, message, room),
            Request::Heard { id } => self.note_heard(seat, id),
            Request::Seen { update } => self.chairs[seat].is_behind &= update < self.moved_at,
            Request::Chat { on } => self.chairs[seat].has_chat = on,
            Request::SeenEnd { game } => {
                self.chairs[seat].has_seen_end |= game == self.record.game_id && self.is_over()
            }
            // Only the host takes a seat from a phone.
            Request::Leave if self.chairs[seat].is_phone() => self.forget_link(link),
            Request::Leave if self.line.is_empty() => {
                self.forget_link(link);
                self.outbox.hang_up(link);
                self.chairs[seat].occupant = Occupant::Free;
                room.session.name_seat(seat, "");
            }
            Request::Leave if self.is_over() => {
                self.forget_link(link);
                self.chairs[seat].has_seen_end = true;
                // The table stays for anybody who is still here, or has yet to hear of the end.
                if self.is_settled() && self.chairs.iter().all(|chair| chair.link.is_none()) {
                    self.outbox.send(link, &Notice::Left { seat: Some(seat) });
                    self.close(Some(seat));
                }
            }
            Request::Leave => self.close(Some(seat)),
        }
        true
    }

    /// Says whether the moves were played. With none, the guest says that their time is up.
    fn play(
        &mut self,
        seat: usize,
        moves: &[String],
        milliseconds: Option<u64>,
        room: &mut Room,
    ) -> bool {
        if self.is_over() || self.halt().is_some() {
            return false;
        }
        self.last_sender = Some(seat);
        self.settle_clock(seat, milliseconds.map(Duration::from_millis), room);
        let has_lost_on_time = room.session.game().ending().is_some();
        has_lost_on_time
            || self
                .table
                .game()
                .act_of(moves)
                .is_some_and(|act| room.session.play_for(seat, &act).is_ok())
    }
}
