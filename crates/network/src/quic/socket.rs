//! One endpoint for each key, shared by all the tables that use the key. A relay would pass
//! packets to only one of several.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};

use iroh::Endpoint;
use iroh::endpoint::Incoming;
use protocol::Key;
use tokio::runtime::Runtime;
use tokio::sync::{OnceCell, OwnedMutexGuard, mpsc};
use tokio::time::timeout;

use super::endpoint;
use super::exchange::MAX_CONNECTIONS;
use super::line::PARTING_TIME;
use crate::transport::Reach;

#[derive(Default)]
pub struct Sockets(Mutex<HashMap<Key, KeyUse>>);

#[derive(Default)]
struct KeyUse {
    latest: Weak<Socket>,
    /// A socket holds it until it has closed, so that the next gets the same port.
    turn: Arc<tokio::sync::Mutex<()>>,
}

pub struct Socket {
    key: Key,
    reach: Reach,
    /// None only while the socket is dropped.
    runtime: Option<Runtime>,
    turn: Arc<tokio::sync::Mutex<()>>,
    bound: OnceCell<(Endpoint, OwnedMutexGuard<()>)>,
    /// Where calls go, if a table takes them.
    listener: Arc<Mutex<Option<mpsc::Sender<Incoming>>>>,
    publishing: Once,
}

impl Sockets {
    /// Nothing is bound yet.
    pub fn get(&self, key: Key, reach: &Reach) -> io::Result<Arc<Socket>> {
        let mut uses = lock(&self.0);
        uses.retain(|_, used| Arc::strong_count(&used.turn) > 1);
        let used = uses.entry(key).or_default();
        if let Some(socket) = used.latest.upgrade().filter(|socket| socket.reach == *reach) {
            return Ok(socket);
        }
        let socket = Arc::new(Socket {
            key,
            reach: reach.clone(),
            runtime: Some(tokio::runtime::Builder::new_current_thread().enable_all().build()?),
            turn: used.turn.clone(),
            bound: OnceCell::new(),
            listener: Arc::default(),
            publishing: Once::new(),
        });
        used.latest = Arc::downgrade(&socket);
        Ok(socket)
    }
}

impl Socket {
    /// Several threads may do so at once, and one of them runs the socket's tasks.
    pub fn block_on<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        Some(self.runtime.as_ref()?.block_on(work))
    }

    /// The error is the system's reason why no socket could be had.
    pub async fn endpoint(&self) -> Result<Endpoint, String> {
        let bind = || async {
            let turn = self.turn.clone().lock_owned().await;
            let endpoint = endpoint::bind(&self.key, &self.reach).await?;
            tokio::spawn(pass_on_calls(endpoint.clone(), self.listener.clone()));
            Ok::<_, String>((endpoint, turn))
        };
        Ok(self.bound.get_or_try_init(bind).await?.0.clone())
    }

    /// The calls from now on. An earlier listener gets no more.
    pub fn take_calls(&self, endpoint: &Endpoint) -> mpsc::Receiver<Incoming> {
        self.publishing.call_once(|| endpoint::publish(endpoint, &self.reach));
        let (listener, calls) = mpsc::channel(MAX_CONNECTIONS as usize);
        *lock(&self.listener) = Some(listener);
        calls
    }
}

/// Calls that nobody takes get no answer, and do not pile up.
async fn pass_on_calls(endpoint: Endpoint, listener: Arc<Mutex<Option<mpsc::Sender<Incoming>>>>) {
    while let Some(incoming) = endpoint.accept().await {
        match lock(&listener).as_ref().map(mpsc::Sender::try_reserve) {
            Some(Ok(place)) => place.send(incoming),
            Some(Err(_)) | None => incoming.ignore(),
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let Some(runtime) = self.runtime.take() else { return };
        let turn = self.bound.take().map(|(endpoint, turn)| {
            runtime.block_on(async move { _ = timeout(PARTING_TIME, endpoint.close()).await });
            turn
        });
        runtime.shutdown_background();
        drop(turn);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
