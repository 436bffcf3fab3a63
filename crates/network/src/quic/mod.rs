//! The real network: iroh's encrypted QUIC, on a thread of its own.

mod addresses;
mod dialling;
mod endpoint;
mod exchange;
mod interfaces;
mod line;
mod listening;
mod nearby;
mod proxy;
mod silence;
mod socket;
mod tasks;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

pub use endpoint::peer_of;
use exchange::Exchange;
pub use exchange::MAX_CONNECTIONS;
pub use interfaces::home_addresses;
use socket::Sockets;
use tokio::sync::watch;

use crate::transport::{Link, Network, Plan, Signal, Transport, Wake};

/// The transports that it starts with one key share one socket.
#[derive(Default)]
pub struct Quic {
    sockets: Arc<Sockets>,
}

struct Node {
    exchange: Arc<Exchange>,
    signals: Receiver<Signal>,
    /// Dropping it ends the thread.
    plan: Option<watch::Sender<Plan>>,
    announcement: watch::Sender<Option<String>>,
    thread: Option<JoinHandle<()>>,
}

impl Network for Quic {
    fn start(&self, plan: Plan, wake: Wake) -> Box<dyn Transport> {
        let (sender, signals) = mpsc::channel();
        let exchange = Arc::new(Exchange::new(sender, wake));
        let (plan, plans) = watch::channel(plan);
        let (announcement, announced) = watch::channel(None);
        let (shared, sockets) = (exchange.clone(), self.sockets.clone());
        let thread = thread::Builder::new()
            .name("network".into())
            .spawn(move || follow_plans(plans, &sockets, &shared, &announced))
            .inspect_err(|error| exchange.signal(Signal::Failed(error.to_string())))
            .ok();
        Box::new(Node { exchange, signals, plan: Some(plan), announcement, thread })
    }
}

fn follow_plans(
    mut plans: watch::Receiver<Plan>,
    sockets: &Sockets,
    exchange: &Arc<Exchange>,
    announced: &watch::Receiver<Option<String>>,
) {
    while plans.has_changed().is_ok() {
        let plan = plans.borrow_and_update().clone();
        let socket = match sockets.get(plan.key, &plan.reach) {
            Ok(socket) => socket,
            Err(error) => return exchange.signal(Signal::Failed(error.to_string())),
        };
        let until = async { _ = plans.changed().await };
        let work = tasks::run(plan, &socket, exchange, announced.clone(), until);
        if let Some(Err(cause)) = socket.block_on(work) {
            return exchange.signal(Signal::Failed(cause));
        }
    }
}

impl Transport for Node {
    fn send(&mut self, link: Link, message: Vec<u8>) {
        self.exchange.send(link, message);
    }

    fn hang_up(&mut self, link: Link) {
        self.exchange.hang_up(link);
    }

    fn announce(&mut self, name: Option<&str>) {
        self.announcement.send_if_modified(|old| {
            std::mem::replace(old, name.map(String::from)).as_deref() != name
        });
    }

    fn replan(&mut self, plan: Plan) {
        if let Some(sender) = &self.plan {
            sender.send_replace(plan);
        }
    }

    fn poll(&mut self) -> Option<Signal> {
        self.signals.try_recv().ok()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.plan = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
