//! Carrying out one plan.

use std::sync::Arc;

use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::exchange::Exchange;
use super::line::PARTING_TIME;
use super::socket::Socket;
use super::{dialling, listening, nearby};
use crate::transport::{Plan, Reach, Task};

/// The error is the system's reason why no socket could be had.
pub async fn run(
    plan: Plan,
    socket: &Socket,
    exchange: &Arc<Exchange>,
    announced: watch::Receiver<Option<String>>,
    until: impl Future<Output = ()>,
) -> Result<(), String> {
    let uses_home_network = !matches!(plan.reach, Reach::Only(_));
    if plan.task == Task::LookAround {
        return tokio::select! {
            cause = nearby::look_around(exchange), if uses_home_network => Err(cause),
            () = until => Ok(()),
        };
    }
    let mut until = std::pin::pin!(until);
    let endpoint = tokio::select! {
        endpoint = socket.endpoint() => endpoint?,
        () = &mut until => return Ok(()),
    };
    let mut work = JoinSet::new();
    if let Task::Dial(address) = plan.task {
        let (sighting, sighted) = watch::channel(None);
        if uses_home_network {
            work.spawn(nearby::follow(address.peer, sighting));
        }
        let route = dialling::Route { address, reach: plan.reach, sighted };
        work.spawn(dialling::dial(endpoint.clone(), route, exchange.clone()));
    } else {
        if uses_home_network {
            work.spawn(nearby::advertise(endpoint.clone(), announced));
        }
        let calls = socket.take_calls(&endpoint);
        work.spawn(listening::listen(endpoint.clone(), calls, exchange.clone()));
        work.spawn(listening::tell_address(endpoint.clone(), plan.reach, exchange.clone()));
    }
    until.await;
    // The lines are tasks of their own, and get to finish.
    work.abort_all();
    let _ = timeout(PARTING_TIME, exchange.hang_up_all()).await;
    Ok(())
}
