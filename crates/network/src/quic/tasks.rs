//! Listening and dialling, until the caller hangs up.

use std::sync::Arc;
use std::time::Duration;

use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, Watcher};
use protocol::{MAX_NOTICE_BYTES, MAX_REQUEST_BYTES};
use tokio::sync::watch::Receiver;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::endpoint::{self, ALPN};
use super::exchange::Exchange;
use super::line::{self, GREETING_TIME, PARTING_TIME};
use super::nearby;
use crate::transport::{Plan, Reach, Signal, Task};

/// An invitation with no relay in it works only at home, so the first waits this long for one.
const RELAY_TIME: Duration = Duration::from_secs(4);
/// Between two attempts. Each goes on for longer, so that a slow line gets through too.
const REDIAL: Duration = Duration::from_millis(1500);
const AFTER_A_DROP: Duration = Duration::from_millis(250);

pub async fn run(plan: Plan, exchange: Arc<Exchange>, mut announced: Receiver<Option<String>>) {
    let is_alone = matches!(plan.reach, Reach::Only(_));
    if plan.task == Task::LookAround {
        tokio::select! {
            Err(cause) = nearby::look_around(&exchange), if !is_alone => exchange.signal(Signal::Failed(cause)),
            _ = async { while announced.changed().await.is_ok() {} } => {}
        }
        return;
    }
    let endpoint = match endpoint::bind(&plan).await {
        Ok(endpoint) => endpoint,
        Err(cause) => return exchange.signal(Signal::Failed(cause)),
    };
    if !is_alone {
        nearby::join(&endpoint, plan.task == Task::Listen);
    }
    let mut work = JoinSet::new();
    if let Task::Dial(address) = &plan.task {
        if let Some(target) = endpoint::target_of(address, &plan.reach) {
            work.spawn(dial(endpoint.clone(), target, exchange.clone()));
        }
    } else {
        work.spawn(listen(endpoint.clone(), exchange.clone()));
        work.spawn(tell_address(
            endpoint.clone(),
            endpoint::uses_relays(&plan.reach),
            exchange.clone(),
        ));
    }
    while announced.changed().await.is_ok() {
        nearby::announce(&endpoint, announced.borrow_and_update().as_deref());
    }
    // The lines are tasks of their own, and get to finish.
    work.abort_all();
    let _ = timeout(PARTING_TIME, exchange.hang_up_all()).await;
    let _ = timeout(PARTING_TIME, endpoint.close()).await;
}

async fn tell_address(endpoint: Endpoint, uses_relays: bool, exchange: Arc<Exchange>) {
    if uses_relays {
        let _ = timeout(RELAY_TIME, endpoint.online()).await;
    }
    let mut watcher = endpoint.watch_addr();
    loop {
        exchange.signal(Signal::Listening(endpoint::address_of(&watcher.get())));
        if watcher.updated().await.is_err() {
            return;
        }
    }
}

async fn listen(endpoint: Endpoint, exchange: Arc<Exchange>) {
    while let Some(incoming) = endpoint.accept().await {
        let Some(place) = exchange.take_place() else {
            incoming.refuse();
            continue;
        };
        let exchange = exchange.clone();
        tokio::spawn(async move {
            let greeting = async {
                let connection = incoming.await.ok()?;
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

async fn dial(endpoint: Endpoint, target: EndpointAddr, exchange: Arc<Exchange>) {
    loop {
        let connection = connect(&endpoint, &target).await;
        if let Ok(Ok(streams)) = timeout(GREETING_TIME, connection.open_bi()).await {
            let (place, exchange) = (exchange.take_place(), exchange.clone());
            let serving = tokio::spawn(async move {
                line::serve(&exchange, connection, streams, MAX_NOTICE_BYTES).await;
                drop(place);
            });
            let _ = serving.await;
        }
        sleep(AFTER_A_DROP).await;
    }
}

/// The first attempt to get through ends the others.
async fn connect(endpoint: &Endpoint, target: &EndpointAddr) -> Connection {
    let (mut attempts, mut ticks) = (JoinSet::new(), tokio::time::interval(REDIAL));
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            _ = ticks.tick() => {
                let (endpoint, target) = (endpoint.clone(), target.clone());
                attempts.spawn(async move { timeout(GREETING_TIME, endpoint.connect(target, ALPN)).await });
            }
            Some(ended) = attempts.join_next() => {
                if let Ok(Ok(Ok(connection))) = ended {
                    return connection;
                }
            }
        }
    }
}
