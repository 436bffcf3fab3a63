//! Starting and stopping the server, to suit the host's table.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use controller::online::PhoneTable;
use controller::{Controller, Wake};
use network::{InProcess, Reach};
use tokio::sync::watch;

use crate::host_info::HostInfo;
use crate::http::{self, Site};
use crate::seats::SeatsLink;
use crate::status::{Listening, ServerStatus};

/// The phones' server. It listens only while the controller hosts a table with a seat for a phone.
pub struct Phones {
    wake: Wake,
    running: Option<Running>,
    threads: Vec<JoinHandle<()>>,
}

struct Running {
    lines: InProcess,
    /// Dropping it stops the server.
    host: watch::Sender<HostInfo>,
    status: watch::Sender<ServerStatus>,
    seats: SeatsLink,
}

impl Phones {
    /// `wake` is called when the [status](Self::status) changes.
    pub fn new(wake: Wake) -> Self {
        Self { wake, running: None, threads: Vec::new() }
    }

    /// To be called after each poll of the host's controller. It does not block.
    pub fn follow(&mut self, controller: &Controller) {
        let table = controller.online().phone_table();
        self.running.take_if(|running| {
            table.as_ref().is_none_or(|table| !table.lines.is_same(&running.lines))
        });
        let Some(table) = table else { return };
        let info = HostInfo::of(controller, table.seats.clone());
        match &self.running {
            Some(running) if *running.host.borrow() == info => {}
            Some(running) => running.take(info),
            None => self.running = Some(self.start(table, info, &controller.reach())),
        }
    }

    /// None while there is no server.
    pub fn status(&self) -> Option<ServerStatus> {
        Some(self.running.as_ref()?.status.borrow().clone())
    }

    fn start(
        &mut self,
        PhoneTable { id, lines, seats }: PhoneTable,
        info: HostInfo,
        reach: &Reach,
    ) -> Running {
        self.threads.retain(|thread| !thread.is_finished());
        let status = ServerStatus {
            listening: Listening::NotYet,
            seats,
            opened_codes: Vec::new(),
            since: Instant::now(),
        };
        let (host, status) = (watch::Sender::new(info), watch::Sender::new(status));
        let (seats, keep_seats) = SeatsLink::new(lines.clone(), host.subscribe());
        let site =
            Arc::new(Site::new(host.subscribe(), seats.clone(), status.clone(), self.wake.clone()));
        let (served, socket) = (site.clone(), http::usual_socket(id, reach));
        let started = [
            thread::Builder::new().name("phone seats".into()).spawn(keep_seats),
            thread::Builder::new()
                .name("phone server".into())
                .spawn(move || http::run(&served, socket)),
        ];
        for thread in started {
            match thread {
                Ok(thread) => self.threads.push(thread),
                Err(error) => site.set_listening(Listening::Failed(error.to_string())),
            }
        }
        Running { lines, host, status, seats }
    }
}

impl Running {
    fn take(&self, info: HostInfo) {
        self.status.send_modify(|status| {
            let is_known = |code| status.seats.iter().any(|seat| seat.code == code);
            if !info.seats.iter().all(|seat| is_known(seat.code)) {
                status.since = Instant::now();
            }
            status.seats.clone_from(&info.seats);
        });
        self.host.send_replace(info);
        self.seats.wake();
    }
}

impl Drop for Phones {
    /// The phones get a moment to fetch the last move.
    fn drop(&mut self) {
        self.running = None;
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}
