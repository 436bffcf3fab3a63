use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};

use controller::Wake;
use network::Allowance;
use protocol::Secret;
use tokio::sync::watch;

use crate::host_info::HostInfo;
use crate::seats::SeatsLink;
use crate::status::{Listening, ServerStatus};

/// The requests from one address: so many at once, and then so many a second.
const BURST: f32 = 400.0;
const A_SECOND: f32 = 100.0;
/// Past this many addresses, those that are remembered are forgotten.
const MOST_ADDRESSES: usize = 1024;

/// What all the connections share.
pub struct Site {
    pub host: watch::Receiver<HostInfo>,
    pub seats: SeatsLink,
    status: watch::Sender<ServerStatus>,
    /// The host's window.
    wake: Wake,
    allowances: Mutex<HashMap<IpAddr, Allowance>>,
}

impl Site {
    pub fn new(
        host: watch::Receiver<HostInfo>,
        seats: SeatsLink,
        status: watch::Sender<ServerStatus>,
        wake: Wake,
    ) -> Self {
        Self { host, seats, status, wake, allowances: Mutex::default() }
    }

    pub fn set_listening(&self, listening: Listening) {
        if self.status.borrow().listening != listening {
            self.status.send_modify(|status| status.listening = listening);
            (self.wake)();
        }
    }

    pub fn note_opened(&self, code: Secret) {
        if !self.status.borrow().opened_codes.contains(&code) {
            self.status.send_modify(|status| status.opened_codes.push(code));
            (self.wake)();
        }
    }

    /// Counts a request, and says whether it is within the rate.
    pub fn allows(&self, caller: IpAddr) -> bool {
        let mut allowances = self.allowances.lock().unwrap_or_else(PoisonError::into_inner);
        if allowances.len() > MOST_ADDRESSES {
            allowances.clear();
        }
        allowances.entry(caller).or_insert_with(|| Allowance::new(BURST, A_SECOND)).spend(1.0)
    }
}
