//! The socket, and the limits on connections.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use network::Reach;
use store::TableId;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::guards::{Connection, is_private};
use super::routes;
use super::site::Site;
use crate::status::Listening;

const MOST_CONNECTIONS: usize = 128;
const MOST_FROM_ONE_ADDRESS: usize = 32;
const MAX_HEAD_BYTES: usize = 16 << 10;
/// For a request's head, and so also for a connection that is idle.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// It frees the place of a client that never reads. A browser connects again.
const LONGEST_CONNECTION: Duration = Duration::from_secs(600);
/// Below the ports that systems hand out by themselves.
const USUAL_PORTS: Range<u16> = 20_000..32_000;
/// Our own last server may take a moment to close.
const TRIES_FOR_THE_PORT: u32 = 15;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);
/// For the pages that wait to be answered with the table's last frame.
const PARTING_TIME: Duration = Duration::from_millis(300);
const CHECK_NETWORKS_EVERY: Duration = Duration::from_secs(3);

/// Where to listen.
#[derive(Clone, Copy)]
pub struct WantedSocket {
    address: SocketAddr,
    /// Whether any other port will do if that one is taken.
    may_move: bool,
}

/// The port follows from the table, so a phone finds it again after a restart.
pub fn usual_socket(table: TableId, reach: &Reach) -> WantedSocket {
    let port = USUAL_PORTS.start + (table.0 % USUAL_PORTS.len() as u64) as u16;
    let usual = |ip| WantedSocket { address: SocketAddr::new(ip, port), may_move: true };
    match *reach {
        Reach::Only(address) if address.port() != 0 => WantedSocket { address, may_move: false },
        Reach::Only(address) => usual(address.ip()),
        Reach::Public | Reach::Relay(_) | Reach::Direct => usual(Ipv4Addr::UNSPECIFIED.into()),
    }
}

/// Until the host has no more to tell.
pub fn run(site: &Arc<Site>, wanted: WantedSocket) {
    let mut host = site.host.clone();
    let until_closed = async {
        while host.changed().await.is_ok() {}
        sleep(PARTING_TIME).await;
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let outcome = runtime.and_then(|runtime| {
        let outcome = runtime.block_on(async {
            tokio::select! {
                failure = listen(site, wanted) => failure,
                () = until_closed => Ok(()),
            }
        });
        runtime.shutdown_background();
        outcome
    });
    if let Err(error) = outcome {
        site.set_listening(Listening::Failed(error.to_string()));
    }
    site.seats.stop();
}

async fn listen(site: &Arc<Site>, wanted: WantedSocket) -> io::Result<()> {
    let listener = bind(wanted).await?;
    tokio::join!(
        tell_addresses(site, listener.local_addr()?),
        accept(&listener, routes::router(site))
    );
    Ok(())
}

async fn bind(WantedSocket { address, may_move }: WantedSocket) -> io::Result<TcpListener> {
    for _ in 0..TRIES_FOR_THE_PORT {
        match TcpListener::bind(address).await {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => sleep(BETWEEN_TRIES).await,
            Err(_) => break,
            listener => return listener,
        }
    }
    TcpListener::bind((address.ip(), if may_move { 0 } else { address.port() })).await
}

async fn tell_addresses(site: &Site, bound: SocketAddr) {
    if !bound.ip().is_unspecified() {
        return site.set_listening(Listening::At(vec![bound]));
    }
    loop {
        let addresses = network::home_addresses().await.into_iter();
        site.set_listening(Listening::At(addresses.map(|ip| (ip, bound.port()).into()).collect()));
        sleep(CHECK_NETWORKS_EVERY).await;
    }
}

/// A caller that is not at home, or one too many, is hung up on without a word.
async fn accept(listener: &TcpListener, router: Router) {
    let (mut tasks, mut callers) = (JoinSet::new(), HashMap::<_, IpAddr>::new());
    loop {
        let Ok((stream, caller)) = listener.accept().await else {
            sleep(BETWEEN_TRIES).await;
            continue;
        };
        while let Some(ended) = tasks.try_join_next_with_id() {
            callers.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
        }
        let caller = caller.ip().to_canonical();
        let own_count = callers.values().filter(|&&other| other == caller).count();
        if is_private(caller)
            && callers.len() < MOST_CONNECTIONS
            && own_count < MOST_FROM_ONE_ADDRESS
        {
            callers.insert(tasks.spawn(serve(stream, caller, router.clone())).id(), caller);
        }
    }
}

async fn serve(stream: TcpStream, caller: IpAddr, router: Router) {
    let (Ok(own), Ok(())) = (stream.local_addr(), stream.set_nodelay(true)) else { return };
    let own = SocketAddr::new(own.ip().to_canonical(), own.port());
    let service = TowerToHyperService::new(router.layer(Extension(Connection { caller, own })));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let _ = timeout(LONGEST_CONNECTION, connection).await;
}
