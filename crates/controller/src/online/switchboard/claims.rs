//! A table is played by one part of one window at a time, and a key is used by one window.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use protocol::Key;
use store::{Lock, Store, TableId};

/// Enough for a table to say its last words and be stored.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Claims {
    held: Mutex<Held>,
    released: Condvar,
}

#[derive(Default)]
struct Held {
    tables: HashSet<TableId>,
    /// Each with the number of tables that use it. The lock is none without a store.
    keys: HashMap<Key, (Option<Lock>, usize)>,
}

/// Held until it is dropped.
pub struct TableClaim {
    claims: Arc<Claims>,
    table: TableId,
    key: Key,
}

impl Claims {
    /// Waits for this window to let go of the table. None if another window has the key.
    pub fn take(
        self: &Arc<Self>,
        table: TableId,
        key: Key,
        store: Option<&Store>,
    ) -> Option<TableClaim> {
        let is_taken = |held: &mut Held| held.tables.contains(&table);
        let waited = self.released.wait_timeout_while(self.held(), PATIENCE, is_taken);
        let (mut held, _) = waited.unwrap_or_else(PoisonError::into_inner);
        if is_taken(&mut held) {
            return None;
        }
        if let Some((_, users)) = held.keys.get_mut(&key) {
            *users += 1;
        } else {
            let name = format!("key-{}", String::from(network::peer_of(&key)));
            let lock = match store {
                Some(store) => Some(store.try_lock(&name)?),
                None => None,
            };
            held.keys.insert(key, (lock, 1));
        }
        held.tables.insert(table);
        Some(TableClaim { claims: self.clone(), table, key })
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for TableClaim {
    fn drop(&mut self) {
        let mut held = self.claims.held();
        held.tables.remove(&self.table);
        if let Some((_, users)) = held.keys.get_mut(&self.key) {
            *users -= 1;
        }
        held.keys.retain(|_, (_, users)| *users > 0);
        self.claims.released.notify_all();
    }
}
