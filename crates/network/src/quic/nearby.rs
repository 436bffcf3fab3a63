//! The home network, through multicast DNS.
//!
//! None of this goes through iroh's look-up, which would pass a host's name on to the internet.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use data_encoding::BASE32_NOPAD;
use iroh::{Endpoint, PublicKey, Watcher};
use protocol::{Address, PeerId};
use swarm_discovery::{Discoverer, IpClass, Peer};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep};

use super::exchange::Exchange;
use super::{addresses, interfaces};
use crate::transport::{Nearby, Signal};

const SERVICE: &str = "bondesjakk";
const RELAY_KEY: &str = "relay";
const NAME_KEY: &str = "user-data";
/// Comes before the name of a table that has a free seat.
const OPEN: &str = "open:";
const MAX_NAME_CHARS: usize = 40;
const MAX_TABLES: usize = 32;
/// An earlier release announces all its addresses, in no useful order.
const MAX_SOCKETS: usize = 16;
const MAX_UNREAD: usize = 256;
const CHECK_NETWORKS_EVERY: Duration = Duration::from_secs(5);
const BEFORE_A_RESTART: Duration = Duration::from_millis(200);
/// For a table that vanished while discovery was starting again.
const FORGET_AFTER: Duration = Duration::from_secs(20);

/// A host, as it is announced.
#[derive(Clone)]
struct Advert {
    address: Address,
    /// None unless a seat is free.
    name: Option<String>,
}

/// Tells the home network where we are. Without multicast, the other ways remain.
pub async fn advertise(endpoint: Endpoint, mut announced: watch::Receiver<Option<String>>) {
    let mut watcher = endpoint.watch_addr();
    loop {
        let address = addresses::own(&watcher.get(), &interfaces::list().await);
        let advert = Advert { address, name: announced.borrow_and_update().clone() };
        tokio::select! {
            _ = discover(Some(&advert), |_, _| {}) => sleep(CHECK_NETWORKS_EVERY).await,
            Ok(_) = watcher.updated() => {}
            Ok(()) = announced.changed() => {}
        }
    }
}

/// Keeps `sighting` at the address that the home network gives for the host.
pub async fn follow(host: PeerId, sighting: watch::Sender<Option<Address>>) {
    loop {
        let note = |peer, advert: Option<Advert>| {
            if peer == host {
                let address = advert.map(|advert| advert.address);
                sighting.send_if_modified(|old| std::mem::replace(old, address.clone()) != address);
            }
        };
        discover(None, note).await;
        sleep(CHECK_NETWORKS_EVERY).await;
    }
}

/// Signals the open tables as they come and go. It ends only with the reason why it cannot.
pub async fn look_around(exchange: &Exchange) -> String {
    let (sightings, mut sighted) = mpsc::channel(MAX_UNREAD);
    let mut discovery = std::pin::pin!(discover(None, |peer, advert| {
        let _ = sightings.try_send((peer, advert));
    }));
    let (mut tables, mut told) = (BTreeMap::new(), Vec::new());
    loop {
        tokio::select! {
            cause = &mut discovery => return cause,
            Some((peer, advert)) = sighted.recv() => {
                tables.remove(&peer);
                if let Some(Advert { address, name: Some(name) }) = advert
                    && tables.len() < MAX_TABLES
                {
                    tables.insert(peer, (Nearby { name, address }, Instant::now()));
                }
            }
            () = sleep(CHECK_NETWORKS_EVERY) => {}
        }
        tables.retain(|_, (_, seen)| seen.elapsed() < FORGET_AFTER);
        let open: Vec<_> = tables.values().map(|(table, _)| table.clone()).collect();
        if open != told {
            told.clone_from(&open);
            exchange.signal(Signal::Nearby(open));
        }
    }
}

/// Announces `own`, and gives `note` each host that is heard, or none for one that has gone. It ends
/// only if no socket can be had, with the reason.
///
/// The discoverer stops at its first failure to receive, and on Windows any packet of over 1,472
/// bytes is one. It then drops its callback, and we start another.
async fn discover(own: Option<&Advert>, mut note: impl FnMut(PeerId, Option<Advert>)) -> String {
    let mut networks = interfaces::for_multicast(&interfaces::list().await);
    loop {
        let (sender, mut heard) = mpsc::channel(MAX_UNREAD);
        let discoverer = discoverer_for(own)
            .with_multicast_interfaces_v4(networks.clone())
            .with_callback(move |id, peer| _ = sender.try_send((id.to_owned(), peer.clone())));
        let running = match discoverer.spawn(&tokio::runtime::Handle::current()) {
            Ok(running) => running,
            Err(error) => return error.to_string(),
        };
        let pass_on = async {
            while let Some((id, peer)) = heard.recv().await {
                if let Ok(key) = id.parse::<PublicKey>() {
                    let host = PeerId(*key.as_bytes());
                    note(host, (!peer.is_expiry()).then(|| advert_of(host, &peer)));
                }
            }
        };
        tokio::select! {
            () = pass_on => {}
            changed = other_networks_than(networks.clone()) => networks = changed,
        }
        drop(running);
        sleep(BEFORE_A_RESTART).await;
    }
}

async fn other_networks_than(known: Vec<Ipv4Addr>) -> Vec<Ipv4Addr> {
    loop {
        sleep(CHECK_NETWORKS_EVERY).await;
        let networks = interfaces::for_multicast(&interfaces::list().await);
        if networks != known {
            return networks;
        }
    }
}

fn discoverer_for(own: Option<&Advert>) -> Discoverer {
    // One that has no address only asks, and never sends its id.
    let id = own.map_or([0; 32], |advert| advert.address.peer.0);
    let id = BASE32_NOPAD.encode(&id).to_ascii_lowercase();
    let mut discoverer =
        Discoverer::new_interactive(SERVICE.into(), id).with_ip_class(IpClass::Auto);
    let Some(Advert { address, name }) = own else { return discoverer };
    for socket in &address.sockets {
        discoverer = discoverer.with_addrs(socket.port(), [socket.ip()]);
    }
    let relay = address.relay.clone().map(|relay| (RELAY_KEY.into(), Some(relay.into())));
    let name = name.as_ref().map(|name| (NAME_KEY.into(), Some(format!("{OPEN}{}", short(name)))));
    // The limits on a relay's URL and on a name keep both within a record's 254 bytes.
    discoverer
        .with_txt_attributes(relay.into_iter().chain(name))
        .unwrap_or_else(|_| discoverer_for(None))
}

fn advert_of(host: PeerId, peer: &Peer) -> Advert {
    let text = |key| peer.txt_attribute(key).flatten();
    let sockets = peer.addrs().iter().take(MAX_SOCKETS).map(|&socket| SocketAddr::from(socket));
    Advert {
        address: Address {
            peer: host,
            relay: text(RELAY_KEY).and_then(|url| url.parse().ok()),
            sockets: sockets.collect(),
        },
        name: text(NAME_KEY).and_then(|text| text.strip_prefix(OPEN)).map(short),
    }
}

fn short(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS).collect()
}
