//! A guest's end: it dials the host again and again, whenever there is no working line.

use std::sync::Arc;
use std::time::Duration;

use iroh::Endpoint;
use iroh::endpoint::Connection;
use protocol::{Address, MAX_NOTICE_BYTES};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::addresses::target_of;
use super::endpoint::ALPN;
use super::exchange::Exchange;
use super::line::{self, GREETING_TIME};
use super::silence;
use crate::transport::Reach;

/// Between two attempts. Each goes on for longer, so that a slow line gets through too.
const REDIAL: Duration = Duration::from_millis(1500);
/// A host who has been away this long may stay away for days, and is called less often.
const LONG_ABSENCE: Duration = Duration::from_secs(60);
const SLOW_REDIAL: Duration = Duration::from_secs(10);
const AFTER_A_DROP: Duration = Duration::from_millis(250);
/// When a new line gets through, the old one has this long to show that it works too.
const LAST_CHANCE: Duration = Duration::from_millis(1500);

/// The ways to the host.
pub struct Route {
    pub address: Address,
    pub reach: Reach,
    /// Where the home network says that the host is.
    pub sighted: watch::Receiver<Option<Address>>,
}

pub async fn dial(endpoint: Endpoint, mut route: Route, exchange: Arc<Exchange>) {
    let mut connection = connect(&endpoint, &mut route).await;
    loop {
        let mut serving = tokio::spawn(serve(connection.clone(), exchange.clone()));
        let replacement = tokio::select! {
            _ = &mut serving => None,
            new = replace_when_dead(&connection, &endpoint, &mut route) => Some(new),
        };
        connection = match replacement {
            Some(new) => {
                connection.close(0u32.into(), b"");
                let _ = serving.await;
                new
            }
            None => {
                sleep(AFTER_A_DROP).await;
                connect(&endpoint, &mut route).await
            }
        };
    }
}

async fn serve(connection: Connection, exchange: Arc<Exchange>) {
    let _place = exchange.take_place();
    if let Ok(Ok(streams)) = timeout(GREETING_TIME, connection.open_bi()).await {
        line::serve(&exchange, connection, streams, MAX_NOTICE_BYTES).await;
    }
}

/// Gives a new connection if the host answers on that, and not on the old one.
async fn replace_when_dead(old: &Connection, endpoint: &Endpoint, route: &mut Route) -> Connection {
    loop {
        silence::lasts(old, silence::DOUBT).await;
        let new = async {
            let new = connect(endpoint, route).await;
            sleep(LAST_CHANCE).await;
            new
        };
        tokio::select! {
            new = new => return new,
            () = silence::ends(old) => {}
        }
    }
}

/// The first attempt to get through ends the others.
async fn connect(endpoint: &Endpoint, route: &mut Route) -> Connection {
    let (mut attempts, since) = (JoinSet::new(), Instant::now());
    let mut next_call = since;
    loop {
        let is_slow = since.elapsed() > LONG_ABSENCE;
        tokio::select! {
            Ok(()) = route.sighted.changed(), if is_slow => next_call = Instant::now(),
            () = sleep_until(next_call) => {
                next_call = Instant::now() + if is_slow { SLOW_REDIAL } else { REDIAL };
                let sighted = route.sighted.borrow_and_update().clone();
                if let Some(target) = target_of(&route.address, sighted.as_ref(), &route.reach) {
                    let endpoint = endpoint.clone();
                    attempts.spawn(async move { timeout(GREETING_TIME, endpoint.connect(target, ALPN)).await });
                }
            }
            Some(ended) = attempts.join_next() => {
                if let Ok(Ok(Ok(connection))) = ended {
                    return connection;
                }
            }
        }
    }
}
