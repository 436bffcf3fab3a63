//! Lines between a host and guests in the same program. They open no socket.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use protocol::PeerId;

use crate::transport::{Link, Network, Plan, Signal, Transport, Wake};

/// No real network counts this far, so a host can have lines of both kinds.
const FIRST_LINK: u64 = 1 << 63;

/// The way to one host. Its copies lead to the same one.
#[derive(Clone)]
pub struct InProcess(Arc<Mutex<Lines>>);

struct Lines {
    /// None once the host has gone.
    host: Option<Inbox>,
    guests: HashMap<Link, GuestLine>,
    links_made: u64,
}

struct GuestLine {
    peer: PeerId,
    inbox: Inbox,
    is_open: bool,
}

struct Inbox {
    signals: VecDeque<Signal>,
    wake: Wake,
}

/// The host's end.
pub struct InProcessListener(InProcess);

struct InProcessDialler {
    lines: InProcess,
    link: Link,
}

struct PeerNetwork {
    lines: InProcess,
    peer: PeerId,
}

impl Link {
    pub fn is_in_process(self) -> bool {
        self.0 >= FIRST_LINK
    }
}

impl InProcess {
    /// Whatever the plan, each transport that it starts is one line to the host, who sees `peer`.
    pub fn network_for(&self, peer: PeerId) -> Arc<dyn Network> {
        Arc::new(PeerNetwork { lines: self.clone(), peer })
    }

    /// Tells the host that the peer has fallen silent, or is back.
    pub fn set_quiet(&self, peer: PeerId, is_quiet: bool) {
        let Lines { host, guests, .. } = &mut *self.lock();
        for (&link, _) in guests.iter().filter(|(_, line)| line.is_open && line.peer == peer) {
            if let Some(host) = host {
                host.push(if is_quiet { Signal::Quiet(link) } else { Signal::Mended(link) });
            }
        }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    fn lock(&self) -> MutexGuard<'_, Lines> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Inbox {
    fn new(wake: Wake) -> Self {
        Self { signals: VecDeque::new(), wake }
    }

    fn push(&mut self, signal: Signal) {
        self.signals.push_back(signal);
        (self.wake)();
    }
}

impl Lines {
    fn open_line(&mut self, link: Link) -> Option<&mut GuestLine> {
        self.guests.get_mut(&link).filter(|line| line.is_open)
    }

    fn tell_host(&mut self, signal: Signal) {
        if let Some(host) = &mut self.host {
            host.push(signal);
        }
    }

    fn close(&mut self, link: Link) {
        if let Some(line) = self.open_line(link) {
            line.is_open = false;
            line.inbox.push(Signal::Closed(link));
            self.tell_host(Signal::Closed(link));
        }
    }
}

impl InProcessListener {
    pub fn new(wake: Wake) -> Self {
        let lines = Lines { host: Some(Inbox::new(wake)), guests: HashMap::new(), links_made: 0 };
        Self(InProcess(Arc::new(Mutex::new(lines))))
    }

    pub fn lines(&self) -> &InProcess {
        &self.0
    }
}

impl Transport for InProcessListener {
    fn send(&mut self, link: Link, message: Vec<u8>) {
        if let Some(line) = self.0.lock().open_line(link) {
            line.inbox.push(Signal::Received(link, message));
        }
    }

    fn hang_up(&mut self, link: Link) {
        self.0.lock().close(link);
    }

    fn announce(&mut self, _: Option<&str>) {}

    fn replan(&mut self, _: Plan) {}

    fn poll(&mut self) -> Option<Signal> {
        self.0.lock().host.as_mut()?.signals.pop_front()
    }
}

impl Drop for InProcessListener {
    fn drop(&mut self) {
        let mut lines = self.0.lock();
        lines.host = None;
        for link in Vec::from_iter(lines.guests.keys().copied()) {
            lines.close(link);
        }
    }
}

impl Network for PeerNetwork {
    fn start(&self, _: Plan, wake: Wake) -> Box<dyn Transport> {
        let mut lines = self.lines.lock();
        let (link, peer) = (Link(FIRST_LINK + lines.links_made), self.peer);
        lines.links_made += 1;
        let mut line = GuestLine { peer, inbox: Inbox::new(wake), is_open: lines.host.is_some() };
        if line.is_open {
            line.inbox.push(Signal::Opened(link, peer));
        }
        lines.guests.insert(link, line);
        lines.tell_host(Signal::Opened(link, peer));
        Box::new(InProcessDialler { lines: self.lines.clone(), link })
    }
}

impl Transport for InProcessDialler {
    fn send(&mut self, _: Link, message: Vec<u8>) {
        let mut lines = self.lines.lock();
        if lines.open_line(self.link).is_some() {
            lines.tell_host(Signal::Received(self.link, message));
        }
    }

    fn hang_up(&mut self, _: Link) {
        self.lines.lock().close(self.link);
    }

    fn announce(&mut self, _: Option<&str>) {}

    fn replan(&mut self, _: Plan) {}

    fn poll(&mut self) -> Option<Signal> {
        self.lines.lock().guests.get_mut(&self.link)?.inbox.signals.pop_front()
    }
}

impl Drop for InProcessDialler {
    fn drop(&mut self) {
        let mut lines = self.lines.lock();
        lines.close(self.link);
        lines.guests.remove(&self.link);
    }
}
