use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use network::{Network, Plan, Quic, Reach, Task, Transport, Wake};
use protocol::Key;
use store::{Role, Store, StoredTable, TableId};

use super::claims::{Claims, TableClaim};
use super::listener::{Listener, TableAddress};
use crate::online::attendance::Attendance;

pub struct Switchboard {
    network: Arc<dyn Network>,
    claims: Arc<Claims>,
    listeners: Mutex<HashMap<Key, Weak<Listener>>>,
}

impl Switchboard {
    /// None is the real network.
    pub fn new(network: Option<Arc<dyn Network>>) -> Arc<Self> {
        let network = network.unwrap_or_else(|| Arc::new(Quic::default()));
        Arc::new(Self { network, claims: Arc::default(), listeners: Mutex::default() })
    }

    /// It may wait, so it is not for the window's thread. None if another window has the key.
    pub fn claim(&self, table: TableId, key: Key, store: Option<&Store>) -> Option<TableClaim> {
        self.claims.take(table, key, store)
    }

    /// The table's lines to other computers.
    pub fn connect(
        &self,
        record: &StoredTable,
        reach: Reach,
        attendance: Attendance,
        wake: Wake,
    ) -> Box<dyn Transport> {
        let plan = Self::plan_for(record, reach);
        let Role::Host { secret, .. } = record.role else { return self.network.start(plan, wake) };
        let mut listeners = self.listeners.lock().unwrap_or_else(PoisonError::into_inner);
        let listener = listeners.get(&record.key).and_then(Weak::upgrade);
        let listener = listener.unwrap_or_else(|| Listener::start(&*self.network, plan.clone()));
        listeners.insert(record.key, Arc::downgrade(&listener));
        let mut transport = listener.add(TableAddress { id: record.id, secret, attendance }, wake);
        transport.replan(plan);
        transport
    }

    pub fn look_around(&self, reach: Reach, wake: Wake) -> Box<dyn Transport> {
        self.network.start(Plan { key: Key::random(), reach, task: Task::LookAround }, wake)
    }

    /// What the network must do for the table.
    pub fn plan_for(record: &StoredTable, reach: Reach) -> Plan {
        let task = match &record.role {
            Role::Host { .. } => Task::Listen,
            Role::Guest { host, .. } => Task::Dial(host.clone()),
        };
        Plan { key: record.key, reach, task }
    }
}
