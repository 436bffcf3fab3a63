//! A guest's chat. What is written while the host is away goes out when it is back.

use protocol::{ChatMessage, Feature, Request};
use store::{ChatLine, Role, UndeliveredChat};

use super::state::Guest;
use crate::event::OnlineEvent;
use crate::online::room::Room;

/// Fewer than a host takes at once.
const MOST_UNSENT: usize = 20;

impl Guest {
    pub(super) fn takes_chat(&self) -> bool {
        let can_arrive = self.is_heard() || !self.is_settled();
        can_arrive && self.record.undelivered.chat.len() < MOST_UNSENT
    }

    pub fn say(&mut self, message: ChatMessage) {
        if let (true, Role::Guest { host, seat, .. }) = (self.takes_chat(), &self.record.role) {
            self.record.undelivered.chat.push(UndeliveredChat {
                to: host.peer,
                seat: *seat,
                message,
            });
        }
    }

    pub(super) fn send_chat(&mut self, room: &Room) {
        if !room.has_chat {
            self.record.undelivered.chat.clear();
        }
        if !self.is_heard() {
            return;
        }
        if std::mem::replace(&mut self.told_chat, room.has_chat) != room.has_chat {
            self.send(&Request::Chat { on: room.has_chat });
        }
        for UndeliveredChat { message, .. } in self.record.undelivered.chat.clone() {
            if !self.chat_sent.contains(&message.id) {
                self.chat_sent.push(message.id);
                self.send(&Request::Say(message));
            }
        }
        // Such a host sends no id back, so a line counts as delivered when it is sent.
        if !self.host_can.has(Feature::KeptChat) {
            self.record.undelivered.chat.clear();
            self.chat_sent.clear();
        }
    }

    /// None if there is no such seat.
    pub(super) fn hear_chat(
        &mut self,
        seat: usize,
        message: ChatMessage,
        room: &mut Room,
    ) -> Option<()> {
        let player = self.table.as_ref()?.players().get(seat)?.clone();
        self.record.undelivered.chat.retain(|own| !own.message.is_repeat_of(&message));
        self.chat_sent.retain(|&id| id != message.id);
        if let Some(id) = message.id.filter(|_| self.host_can.has(Feature::KeptChat)) {
            self.send(&Request::Heard { id });
        }
        let line = ChatLine { player, message, is_ours: seat == self.seat() };
        room.events.extend(room.has_chat.then_some(OnlineEvent::Said(line)));
        Some(())
    }
}
