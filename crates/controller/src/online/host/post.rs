//! What the host sends. Nothing goes out before all that came before it is on the disk, so a move
//! that a guest has seen outlasts a kill.

use std::collections::VecDeque;

use network::{Link, Transport};
use protocol::{Notice, VERSION, Why, encode};

use crate::online::keeper::Keeper;

pub struct Post {
    pub transport: Box<dyn Transport>,
    pub keeper: Keeper,
    /// Each with the keeper's ticket. No message means to hang up.
    queue: VecDeque<(u64, Link, Option<Vec<u8>>)>,
}

impl Post {
    pub fn new(transport: Box<dyn Transport>, keeper: Keeper) -> Self {
        Self { transport, keeper, queue: VecDeque::new() }
    }

    pub fn send(&mut self, link: Link, notice: &Notice) {
        self.queue.push_back((self.keeper.ticket(), link, Some(encode(notice))));
    }

    pub fn hang_up(&mut self, link: Link) {
        self.queue.push_back((self.keeper.ticket(), link, None));
    }

    pub fn refuse(&mut self, link: Link, why: Why) {
        self.send(link, &Notice::Refused { why, version: VERSION });
        self.hang_up(link);
    }

    pub fn deliver(&mut self) {
        while let Some((_, link, message)) =
            self.queue.pop_front_if(|(ticket, ..)| self.keeper.has_done(*ticket))
        {
            match message {
                Some(message) => self.transport.send(link, message),
                None => self.transport.hang_up(link),
            }
        }
    }
}

impl Drop for Post {
    fn drop(&mut self) {
        self.keeper.finish();
        self.deliver();
    }
}
