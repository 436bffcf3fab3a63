//! Telling those who were away that the table has been left, when they come back.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use network::{Link, Reach, Signal, Transport};
use protocol::{Hello, Notice, PeerId, Request, encode};
use store::{Role, Store, StoreFolders, StoredTable};

use super::attendance::Attendance;
use super::switchboard::Switchboard;

/// The work, for a thread of its own. It ends when all have been told, or its [`Handle`] is dropped.
pub struct Farewell {
    record: StoredTable,
    untold: Vec<PeerId>,
    alarms: Receiver<Alarm>,
    waker: Sender<Alarm>,
}

pub struct Handle(Sender<Alarm>);

enum Alarm {
    Signal,
    Stop,
}

impl Drop for Handle {
    fn drop(&mut self) {
        let _ = self.0.send(Alarm::Stop);
    }
}

/// Everybody at the table's other computers, as far as they speak with this one.
pub fn others_at(record: &StoredTable) -> Vec<PeerId> {
    match &record.role {
        Role::Host { chairs, .. } => chairs.iter().filter_map(|chair| chair.guest()).collect(),
        Role::Guest { host, table, .. } => table.iter().map(|_| host.peer).collect(),
    }
}

impl Farewell {
    pub fn new(record: StoredTable, untold: Vec<PeerId>) -> (Self, Handle) {
        let (waker, alarms) = mpsc::channel();
        (Self { record, untold, alarms, waker: waker.clone() }, Handle(waker))
    }

    /// Does nothing if another window uses the table's key.
    pub fn run(mut self, switchboard: &Switchboard, reach: Reach, folders: &StoreFolders) {
        let store = Store::connect(folders).ok();
        let claim = |store| switchboard.claim(self.record.id, self.record.key, Some(&store));
        let Some(_claim) = store.and_then(claim) else {
            return;
        };
        if self.alarms.try_recv().is_ok() {
            return;
        }
        let waker = self.waker.clone();
        let wake = Arc::new(move || _ = waker.send(Alarm::Signal));
        let mut transport = switchboard.connect(&self.record, reach, Attendance::Elsewhere, wake);
        let mut peers = HashMap::new();
        while !self.untold.is_empty() {
            match transport.poll() {
                Some(Signal::Opened(link, peer)) => {
                    peers.insert(link, peer);
                    self.greet(link, &mut *transport);
                }
                Some(Signal::Received(link, message)) => {
                    if self.answer(link, &message, &mut *transport) {
                        self.untold.retain(|peer| Some(peer) != peers.get(&link));
                    }
                }
                Some(Signal::Closed(link)) => _ = peers.remove(&link),
                Some(Signal::Failed(_)) => return,
                Some(
                    Signal::Listening(_) | Signal::Quiet(_) | Signal::Mended(_) | Signal::Nearby(_),
                ) => {}
                None if matches!(self.alarms.recv(), Ok(Alarm::Signal)) => {}
                None => return,
            }
        }
    }

    fn greet(&self, link: Link, transport: &mut dyn Transport) {
        if let Role::Guest { secret, name, table, .. } = self.record.role.clone() {
            transport.send(link, encode(&Request::Hello(Hello::new(name, secret, table, false))));
        }
    }

    /// Says whether this peer is done with.
    fn answer(&self, link: Link, message: &[u8], transport: &mut dyn Transport) -> bool {
        match self.record.role {
            // Anybody else is left to wait, since we may be about to invite them.
            Role::Host { .. } => match Request::decode(message) {
                Some(Request::Hello(hello)) if hello.table == Some(self.record.id.0) => {
                    transport.send(link, encode(&Notice::Left { seat: None }));
                    transport.hang_up(link);
                    true
                }
                _ => false,
            },
            Role::Guest { .. } => {
                if let Some(Notice::Welcome { .. }) = Notice::decode(message) {
                    transport.send(link, encode(&Request::Leave));
                }
                true
            }
        }
    }
}
