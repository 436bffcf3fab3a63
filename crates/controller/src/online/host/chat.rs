//! The chat at the host's. A line is kept for each friend until they say that they have it.

use protocol::{ChatMessage, Feature, Notice, PeerId};
use store::{ChatLine, UndeliveredChat};

use super::state::Host;
use crate::event::OnlineEvent;
use crate::online::room::Room;

/// For one friend. Past that the oldest go.
const MOST_UNDELIVERED: usize = 100;
/// Enough to know any line that a guest sends again, and to fill a phone's page.
const RECENT_LINES: usize = 100;

impl Host {
    pub fn say(&mut self, seat: usize, sent: ChatMessage, room: &mut Room) {
        let Some(fresh) = ChatMessage::new(&sent.text, None) else { return };
        let message = ChatMessage { id: sent.id.or(fresh.id), phrase: sent.phrase, ..fresh };
        if self.recent_chat.iter().any(|line| line.message.is_repeat_of(&message)) {
            return self.tell_chat(seat, seat, message);
        }
        for listener in 0..self.chairs.len() {
            if self.chairs[listener].has_chat {
                self.keep_for(listener, seat, &message);
                self.tell_chat(listener, seat, message.clone());
            }
        }
        let line = ChatLine {
            player: self.table.players()[seat].clone(),
            message,
            is_ours: self.is_own(seat),
        };
        self.recent_chat.drain(..(self.recent_chat.len() + 1).saturating_sub(RECENT_LINES));
        self.recent_chat.push(line.clone());
        room.events.extend(room.has_chat.then_some(OnlineEvent::Said(line)));
    }

    pub(super) fn note_heard(&mut self, seat: usize, id: u64) {
        let peer = self.chairs[seat].occupant.guest();
        self.record
            .undelivered
            .chat
            .retain(|line| Some(line.to) != peer || line.message.id != Some(id));
    }

    /// After a welcome. A phone stores nothing, so it gets the latest lines again.
    pub(super) fn tell_missed_chat(&mut self, listener: usize) {
        let chair = &self.chairs[listener];
        let (peer, has_chat, answers) =
            (chair.occupant.guest(), chair.has_chat, chair.can.has(Feature::KeptChat));
        let missed: Vec<_> = match peer {
            _ if !has_chat => Vec::new(),
            Some(peer) => {
                self.undelivered_to(peer).map(|line| (line.seat, line.message.clone())).collect()
            }
            None => self
                .recent_chat
                .iter()
                .filter_map(|line| Some((self.seat_of_speaker(line)?, line.message.clone())))
                .collect(),
        };
        for (seat, message) in missed {
            if seat < self.chairs.len() {
                self.tell_chat(listener, seat, message);
            }
        }
        if !has_chat || !answers {
            self.record.undelivered.chat.retain(|line| Some(line.to) != peer);
        }
    }

    fn keep_for(&mut self, listener: usize, seat: usize, message: &ChatMessage) {
        let chair = &self.chairs[listener];
        let never_answers = chair.link.is_some() && !chair.can.has(Feature::KeptChat);
        let Some(to) = chair.occupant.guest().filter(|_| listener != seat && !never_answers) else {
            return;
        };
        if self.undelivered_to(to).count() >= MOST_UNDELIVERED
            && let Some(oldest) = self.record.undelivered.chat.iter().position(|line| line.to == to)
        {
            self.record.undelivered.chat.remove(oldest);
        }
        self.record.undelivered.chat.push(UndeliveredChat { to, seat, message: message.clone() });
    }

    fn undelivered_to(&self, peer: PeerId) -> impl Iterator<Item = &UndeliveredChat> {
        self.record.undelivered.chat.iter().filter(move |line| line.to == peer)
    }

    fn tell_chat(&mut self, listener: usize, seat: usize, message: ChatMessage) {
        if let Some(link) = self.chairs[listener].link {
            self.outbox.send(link, &Notice::Said { seat, message });
        }
    }

    /// The seats may have changed since.
    fn seat_of_speaker(&self, ChatLine { player: speaker, .. }: &ChatLine) -> Option<usize> {
        let seats = || {
            self.table
                .players()
                .iter()
                .enumerate()
                .filter(|(_, player)| player.name == speaker.name)
        };
        let same_number = seats().find(|(_, player)| player.number == speaker.number);
        same_number.or(seats().next().filter(|_| !speaker.name.is_empty())).map(|(seat, _)| seat)
    }
}
