//! What is sent. Nothing goes out before all that came before it is in the store, so a move that
//! another computer has seen outlasts a kill.

use std::collections::VecDeque;

use network::{InProcessListener, Link, Signal, Transport};
use protocol::encode;
use serde::Serialize;
use store_worker::Receipts;

use super::switchboard::TableClaim;

pub struct Outbox {
    /// To other computers. None at a table that has only phones.
    pub friends: Option<Box<dyn Transport>>,
    /// A host's lines to the phones' seats.
    pub phones: Option<InProcessListener>,
    /// It comes after the lines, so that the last words go out first.
    _claim: TableClaim,
    receipts: Receipts,
    queue: VecDeque<Queued>,
}

struct Queued {
    link: Link,
    /// None means to hang up.
    message: Option<Vec<u8>>,
    /// None until the store has been sent the changes that the message tells of.
    ticket: Option<u64>,
}

impl Outbox {
    pub fn new(claim: TableClaim, receipts: Receipts) -> Self {
        Self { friends: None, phones: None, _claim: claim, receipts, queue: VecDeque::new() }
    }

    pub fn poll(&mut self) -> Option<Signal> {
        let from_phone = self.phones.as_mut().and_then(Transport::poll);
        from_phone.or_else(|| self.friends.as_mut()?.poll())
    }

    pub fn send(&mut self, link: Link, message: &impl Serialize) {
        self.queue.push_back(Queued { link, message: Some(encode(message)), ticket: None });
    }

    pub fn hang_up(&mut self, link: Link) {
        self.queue.push_back(Queued { link, message: None, ticket: None });
    }

    /// To be called when the store has been sent every change so far.
    pub fn deliver(&mut self) {
        for queued in &mut self.queue {
            queued.ticket.get_or_insert(self.receipts.ticket());
        }
        let receipts = self.receipts.clone();
        let is_due =
            |queued: &mut Queued| queued.ticket.is_some_and(|ticket| receipts.is_done(ticket));
        while let Some(queued) = self.queue.pop_front_if(is_due) {
            self.send_now(queued);
        }
    }

    fn send_now(&mut self, Queued { link, message, .. }: Queued) {
        let transport: &mut dyn Transport = match (&mut self.phones, &mut self.friends) {
            (Some(phones), _) if link.is_in_process() => phones,
            (_, Some(friends)) => &mut **friends,
            (_, None) => return,
        };
        match message {
            Some(message) => transport.send(link, message),
            None => transport.hang_up(link),
        }
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.receipts.wait();
        while let Some(queued) = self.queue.pop_front() {
            self.send_now(queued);
        }
    }
}
