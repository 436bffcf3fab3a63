//! Who this computer is on the network, and whom it has played.

use protocol::{Address, Key, PeerId};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::error::StoreError;
use crate::store::{Store, now};

const MOST_LISTED: u32 = 100;

/// The names are written to disk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    pub name: String,
    pub address: Address,
}

impl Store {
    /// The one that friends know this computer by. It is made when it is first asked for.
    pub fn network_key(&mut self) -> Result<Key, StoreError> {
        let stored = |connection: &Connection| -> Result<Option<String>, StoreError> {
            Ok(connection.query_row("SELECT network_key FROM home", [], |row| row.get(0))?)
        };
        let text = match self.read(stored)? {
            Some(text) => Some(text),
            None => self.write(|connection| {
                adopt_key(connection, Key::random()).and_then(|()| stored(connection))
            })?,
        };
        text.and_then(|text| text.try_into().ok()).ok_or(StoreError::Damaged)
    }

    /// The latest first.
    pub fn friends(&self) -> Result<Vec<Friend>, StoreError> {
        self.read(|connection| {
            let mut query =
                connection.prepare("SELECT record FROM friends ORDER BY met DESC LIMIT ?1")?;
            let records = query.query_map([MOST_LISTED], |row| row.get::<_, String>(0))?;
            records.map(|record| Ok(ron::from_str(&record?)?)).collect()
        })
    }

    pub fn befriend(&mut self, friend: Friend) -> Result<(), StoreError> {
        self.write(|connection| write(connection, friend, now()))
    }

    pub fn forget_friend(&mut self, peer: PeerId) -> Result<(), StoreError> {
        self.write(|connection| {
            connection.execute("DELETE FROM friends WHERE peer = ?1", [String::from(peer)])?;
            Ok(())
        })
    }
}

/// Unless there is one already.
pub fn adopt_key(connection: &Connection, key: Key) -> Result<(), StoreError> {
    connection.execute(
        "UPDATE home SET network_key = ?1 WHERE network_key IS NULL",
        [String::from(key)],
    )?;
    Ok(())
}

pub fn write(connection: &Connection, mut friend: Friend, met: i64) -> Result<(), StoreError> {
    let peer = String::from(friend.address.peer);
    // A guest does not say where they can be found, so we keep what we knew.
    if friend.address == Address::of(friend.address.peer) {
        let query = "SELECT record FROM friends WHERE peer = ?1";
        let known: Option<String> =
            connection.query_row(query, [&peer], |row| row.get(0)).optional()?;
        if let Some(known) = known {
            friend.address = ron::from_str::<Friend>(&known)?.address;
        }
    }
    connection.execute(
        "REPLACE INTO friends VALUES (?1, ?2, ?3)",
        params![peer, met, ron::to_string(&friend)?],
    )?;
    Ok(())
}
