//! One listener for several hosted tables. A caller's greeting says which of them gets the line.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use network::{Link, Network, Plan, Reach, Signal, Transport, Wake};
use protocol::{PeerId, Request, Secret};
use store::TableId;

use crate::online::attendance::Attendance;

/// What a caller may know a table by.
#[derive(Clone, Copy)]
pub struct TableAddress {
    pub id: TableId,
    pub secret: Secret,
    pub attendance: Attendance,
}

pub struct Listener {
    routes: Mutex<Routes>,
    /// Apart from the rest, since the network calls them from its own thread.
    wakes: Arc<Mutex<BTreeMap<u64, Wake>>>,
}

struct Routes {
    transport: Box<dyn Transport>,
    reach: Reach,
    /// By the numbers that they got when they were added.
    tables: BTreeMap<u64, (TableAddress, VecDeque<Signal>)>,
    tables_added: u64,
    calls: BTreeMap<Link, Call>,
    /// The latest address or failure, for the tables that come later.
    news: Option<Signal>,
}

struct Call {
    peer: PeerId,
    first_message: Option<Vec<u8>>,
    /// None while no table wants it. It may be for one that is about to be opened.
    table: Option<u64>,
}

/// One table's share of the listener.
struct TableLines {
    listener: Arc<Listener>,
    number: u64,
}

impl Listener {
    pub fn start(network: &dyn Network, plan: Plan) -> Arc<Self> {
        let wakes = Arc::<Mutex<BTreeMap<u64, Wake>>>::default();
        let (woken, reach) = (wakes.clone(), plan.reach.clone());
        let transport = network.start(plan, Arc::new(move || wake_all(&woken)));
        let (tables, calls) = Default::default();
        let routes = Routes { transport, reach, tables, tables_added: 0, calls, news: None };
        Arc::new(Self { routes: Mutex::new(routes), wakes })
    }

    pub fn add(self: Arc<Self>, address: TableAddress, wake: Wake) -> Box<dyn Transport> {
        let number = lock(&self.routes).add(address);
        lock(&self.wakes).insert(number, wake.clone());
        wake();
        Box::new(TableLines { listener: self, number })
    }
}

impl Routes {
    fn add(&mut self, address: TableAddress) -> u64 {
        self.tables_added += 1;
        self.tables.insert(self.tables_added, (address, self.news.iter().cloned().collect()));
        for link in Vec::from_iter(self.calls.keys().copied()) {
            match &self.calls[&link] {
                Call { table: None, .. } => self.route(link),
                // Another table has let it wait. It calls again, and then comes here.
                call if call.names(&address) => self.transport.hang_up(link),
                _ => {}
            }
        }
        self.tables_added
    }

    /// Says whether there was a signal.
    fn take_signal(&mut self) -> bool {
        let Some(signal) = self.transport.poll() else { return false };
        match signal {
            Signal::Opened(link, peer) => {
                _ = self.calls.insert(link, Call { peer, first_message: None, table: None })
            }
            Signal::Received(link, message) => match self.calls.get_mut(&link) {
                Some(Call { first_message: first @ None, .. }) => {
                    *first = Some(message);
                    self.route(link);
                }
                _ => self.pass_on(link, Signal::Received(link, message)),
            },
            Signal::Quiet(link) | Signal::Mended(link) => self.pass_on(link, signal),
            Signal::Closed(link) => {
                self.pass_on(link, signal);
                self.calls.remove(&link);
            }
            Signal::Listening(_) | Signal::Failed(_) => {
                self.tables.values_mut().for_each(|(_, signals)| signals.push_back(signal.clone()));
                self.news = Some(signal);
            }
            Signal::Nearby(_) => {}
        }
        true
    }

    /// To the table that the caller names, or else to the one that the window shows.
    fn route(&mut self, link: Link) {
        let Some(call) = self.calls.get_mut(&link) else { return };
        let Some(message) = call.first_message.clone() else { return };
        let latest = |is_wanted: &dyn Fn(&TableAddress) -> bool| {
            self.tables
                .iter()
                .rfind(|(_, (address, _))| is_wanted(address))
                .map(|(&number, _)| number)
        };
        call.table = latest(&|address| call.names(address))
            .or_else(|| latest(&|address| address.attendance == Attendance::AtTheBoard));
        let peer = call.peer;
        self.pass_on(link, Signal::Opened(link, peer));
        self.pass_on(link, Signal::Received(link, message));
    }

    fn pass_on(&mut self, link: Link, signal: Signal) {
        let table = self.calls.get(&link).and_then(|call| call.table);
        if let Some((_, signals)) = table.and_then(|number| self.tables.get_mut(&number)) {
            signals.push_back(signal);
        }
    }

    fn is_at_the_board(&self, number: u64) -> bool {
        self.tables
            .get(&number)
            .is_some_and(|(address, _)| address.attendance == Attendance::AtTheBoard)
    }
}

impl Call {
    fn names(&self, address: &TableAddress) -> bool {
        let Some(Request::Hello(hello)) = self.first_message.as_deref().and_then(Request::decode)
        else {
            return false;
        };
        hello.table == Some(address.id.0)
            || hello.secret.is_some_and(|secret| secret.matches(&address.secret))
    }
}

impl Transport for TableLines {
    fn send(&mut self, link: Link, message: Vec<u8>) {
        lock(&self.listener.routes).transport.send(link, message);
    }

    fn hang_up(&mut self, link: Link) {
        lock(&self.listener.routes).transport.hang_up(link);
    }

    /// Only at the board is there anybody to answer a knock.
    fn announce(&mut self, name: Option<&str>) {
        let mut routes = lock(&self.listener.routes);
        if routes.is_at_the_board(self.number) {
            routes.transport.announce(name);
        }
    }

    /// The first table to ask for another reach changes it for all.
    fn replan(&mut self, plan: Plan) {
        let mut routes = lock(&self.listener.routes);
        if routes.reach != plan.reach {
            routes.reach = plan.reach.clone();
            routes.transport.replan(plan);
        }
    }

    fn poll(&mut self) -> Option<Signal> {
        let mut routes = lock(&self.listener.routes);
        let mut has_taken_any = false;
        while routes.take_signal() {
            has_taken_any = true;
        }
        let signal = routes.tables.get_mut(&self.number)?.1.pop_front();
        drop(routes);
        // Some may have been for a table that has had its turn to poll.
        if has_taken_any {
            wake_all(&self.listener.wakes);
        }
        signal
    }
}

impl Drop for TableLines {
    fn drop(&mut self) {
        self.announce(None);
        lock(&self.listener.wakes).remove(&self.number);
        let Routes { transport, tables, calls, .. } = &mut *lock(&self.listener.routes);
        tables.remove(&self.number);
        for (link, _) in calls.extract_if(.., |_, call| call.table == Some(self.number)) {
            transport.hang_up(link);
        }
    }
}

fn wake_all(wakes: &Mutex<BTreeMap<u64, Wake>>) {
    lock(wakes).values().for_each(|wake| wake());
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
