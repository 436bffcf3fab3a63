//! A host's end: it takes calls, and says where it can be found.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use iroh::endpoint::{Connection, Incoming, IncomingAddr};
use iroh::{Endpoint, Watcher};
use protocol::MAX_REQUEST_BYTES;
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, timeout};

use super::exchange::Exchange;
use super::line::{self, GREETING_TIME};
use super::{addresses, interfaces};
use crate::transport::{Reach, Signal};

/// An invitation with no relay in it works only at home, so the first waits this long for one.
const RELAY_TIME: Duration = Duration::from_secs(4);
/// A handshake that takes longer has probably not heard our answer.
const STALLED: Duration = Duration::from_secs(2);
/// Long enough for a few calls. After it, a guest that uses no relay gets another chance.
const PASSED_OVER_FOR: Duration = Duration::from_secs(6);

pub async fn tell_address(endpoint: Endpoint, reach: Reach, exchange: Arc<Exchange>) {
    if matches!(reach, Reach::Public | Reach::Relay(_)) {
        let _ = timeout(RELAY_TIME, endpoint.online()).await;
    }
    let mut watcher = endpoint.watch_addr();
    loop {
        let found = watcher.get();
        exchange.signal(Signal::Listening(addresses::own(&found, &interfaces::list().await)));
        if watcher.updated().await.is_err() {
            return;
        }
    }
}

pub async fn listen(endpoint: Endpoint, mut calls: Receiver<Incoming>, exchange: Arc<Exchange>) {
    let one_way = OneWayPaths::default();
    while let Some(incoming) = calls.recv().await {
        let has_relay = endpoint.addr().relay_urls().next().is_some();
        if has_relay && direct_source(&incoming).is_some_and(|source| one_way.contains(source)) {
            incoming.ignore();
            continue;
        }
        let Some(place) = exchange.take_place() else {
            incoming.refuse();
            continue;
        };
        let (exchange, one_way) = (exchange.clone(), one_way.clone());
        tokio::spawn(async move {
            let greeting = async {
                let connection = shake_hands(incoming, &one_way).await?;
                let streams = connection.accept_bi().await.ok()?;
                Some((connection, streams))
            };
            if let Ok(Some((connection, streams))) = timeout(GREETING_TIME, greeting).await {
                line::serve(&exchange, connection, streams, MAX_REQUEST_BYTES).await;
            }
            drop(place);
        });
    }
}

async fn shake_hands(incoming: Incoming, one_way: &OneWayPaths) -> Option<Connection> {
    let source = direct_source(&incoming);
    let mut handshake = std::pin::pin!(incoming.into_future());
    if let Ok(outcome) = timeout(STALLED, &mut handshake).await {
        return outcome.ok();
    }
    if let Some(source) = source {
        one_way.insert(source);
    }
    handshake.await.ok()
}

fn direct_source(incoming: &Incoming) -> Option<IpAddr> {
    if let IncomingAddr::Ip(socket) = incoming.remote_addr() { Some(socket.ip()) } else { None }
}

/// The addresses that reach us directly, but that a firewall keeps us from answering.
///
/// A guest calls both directly and through the relay, and the handshake stays on the path that
/// came first. So the direct calls from these are passed over, and the relayed copies get through.
#[derive(Default, Clone)]
struct OneWayPaths(Arc<Mutex<HashMap<IpAddr, Instant>>>);

impl OneWayPaths {
    fn insert(&self, source: IpAddr) {
        self.recent().insert(source, Instant::now());
    }

    fn contains(&self, source: IpAddr) -> bool {
        self.recent().contains_key(&source)
    }

    fn recent(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        let mut paths = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        paths.retain(|_, since| since.elapsed() < PASSED_OVER_FOR);
        paths
    }
}
