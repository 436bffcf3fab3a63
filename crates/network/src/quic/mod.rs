//! The real network: iroh's encrypted QUIC, on a thread of its own.

mod endpoint;
mod exchange;
mod line;
mod nearby;
mod tasks;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

pub use endpoint::peer_of;
use exchange::Exchange;
pub use exchange::MAX_CONNECTIONS;
use tokio::sync::watch;

use crate::transport::{Link, Network, Plan, Signal, Transport, Wake};

pub struct Quic;

struct Node {
    exchange: Arc<Exchange>,
    signals: Receiver<Signal>,
    /// Dropping it ends the thread.
    announcement: Option<watch::Sender<Option<String>>>,
    thread: Option<JoinHandle<()>>,
}

impl Network for Quic {
    fn start(&self, plan: Plan, wake: Wake) -> Box<dyn Transport> {
        let (sender, signals) = mpsc::channel();
        let exchange = Arc::new(Exchange::new(sender, wake));
        let (announcement, announced) = watch::channel(None);
        let shared = exchange.clone();
        let thread = thread::Builder::new().name("network".into()).spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    runtime.block_on(tasks::run(plan, shared, announced));
                    runtime.shutdown_background();
                }
                Err(error) => shared.signal(Signal::Failed(error.to_string())),
            }
        });
        let thread =
            thread.inspect_err(|error| exchange.signal(Signal::Failed(error.to_string()))).ok();
        Box::new(Node { exchange, signals, announcement: Some(announcement), thread })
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
        if let Some(announcement) = &self.announcement {
            announcement.send_if_modified(|old| {
                std::mem::replace(old, name.map(String::from)).as_deref() != name
            });
        }
    }

    fn poll(&mut self) -> Option<Signal> {
        self.signals.try_recv().ok()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.announcement = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
