//! A game's seats on the network. The names are written to disk.

use protocol::{Address, ChatMessage, Key, PeerId, Secret};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::person::PersonId;
use crate::store::Store;

/// A game in which nobody has moved for longer is no reason to go online.
pub const DAYS_GAMES_STAY_ONLINE: i32 = 30;

/// This computer's name for a table that it sits at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TableId(pub u64);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredTable {
    pub id: TableId,
    pub key: Key,
    /// The host's name for the game.
    pub game_id: u64,
    pub role: Role,
    /// The moves of a game that has ended. The game itself may have been studied and changed since.
    #[serde(default)]
    pub final_line: Vec<String>,
    /// Whether the player lets the app go online for this table by itself. None before they have said.
    #[serde(default)]
    pub may_go_online: Option<bool>,
    #[serde(default)]
    pub has_clock: bool,
    /// The day of the latest move, counted from the year 1.
    #[serde(default)]
    pub moved_on: Option<i32>,
    #[serde(default)]
    pub undelivered: Undelivered,
}

/// What another computer is not known to have got.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Undelivered {
    /// A guest's own moves. They come after the game's, and are in its record only when the host has played them.
    pub moves: Vec<String>,
    /// Whether it is no longer the guest's turn after them.
    pub ends_turn: bool,
    /// The guests who were away when the host moved.
    pub guests_behind: Vec<PeerId>,
    pub chat: Vec<UndeliveredChat>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct UndeliveredChat {
    pub to: PeerId,
    /// The speaker's.
    pub seat: usize,
    pub message: ChatMessage,
}

/// A table that the player lets the app go online for.
#[derive(Debug, Clone, PartialEq)]
pub struct AgreedTable {
    pub game: GameKey,
    /// The profile that the game is kept under.
    pub keeper: Option<PersonId>,
    pub record: StoredTable,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Host { secret: Secret, chairs: Vec<Occupant>, paused: bool },
    Guest { host: Address, secret: Option<Secret>, name: String, table: Option<u64>, seat: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Occupant {
    Host,
    Free,
    Guest(PeerId),
    /// Free for the phone that comes with the code, and perhaps for a friend with the invitation.
    PhoneCode {
        code: Secret,
        or_friend: bool,
    },
    Phone {
        code: Secret,
        peer: PeerId,
    },
}

impl StoredTable {
    pub fn is_move_on_its_way(&self) -> bool {
        !self.undelivered.moves.is_empty() || !self.undelivered.guests_behind.is_empty()
    }

    /// Whether a friend at another computer has sat down, and no clock makes play wait for them.
    pub fn can_be_played_apart(&self) -> bool {
        let has_friend = match &self.role {
            Role::Host { chairs, .. } => chairs.iter().any(|chair| chair.guest().is_some()),
            Role::Guest { table, .. } => table.is_some(),
        };
        has_friend && !self.has_clock
    }

    /// Whether the app may go online for it today without being asked to.
    pub fn is_due_online(&self, today: i32) -> bool {
        let is_recent = self.moved_on.is_some_and(|day| today - day <= DAYS_GAMES_STAY_ONLINE);
        self.may_go_online == Some(true) && self.can_be_played_apart() && is_recent
    }
}

impl Role {
    /// That of the table's invitation, if we know it.
    pub fn secret(&self) -> Option<Secret> {
        match self {
            Self::Host { secret, .. } => Some(*secret),
            Self::Guest { secret, .. } => *secret,
        }
    }
}

impl Occupant {
    /// A friend at another computer.
    pub fn guest(self) -> Option<PeerId> {
        match self {
            Self::Guest(peer) => Some(peer),
            Self::Host | Self::Free | Self::PhoneCode { .. } | Self::Phone { .. } => None,
        }
    }

    pub fn phone_code(self) -> Option<Secret> {
        match self {
            Self::PhoneCode { code, .. } | Self::Phone { code, .. } => Some(code),
            Self::Host | Self::Free | Self::Guest(_) => None,
        }
    }

    pub fn is_free_for_friend(self) -> bool {
        matches!(self, Self::Free | Self::PhoneCode { or_friend: true, .. })
    }
}

impl Store {
    /// The tables of the games that are not deleted, each with its game's key.
    pub fn shared_tables(&self) -> Result<Vec<(GameKey, StoredTable)>, StoreError> {
        self.read(|connection| {
            let mut query = connection.prepare("SELECT key, record FROM shared_tables JOIN games ON games.id = game WHERE deleted IS NULL")?;
            let mut tables = Vec::new();
            for row in query.query_map([], |row| row.try_into())? {
                let (key, record): (i64, String) = row?;
                tables.push((GameKey(key), ron::from_str(&record)?));
            }
            Ok(tables)
        })
    }

    /// The latest first. A record that cannot be read is told of when its game is opened.
    pub fn agreed_tables(&self) -> Result<Vec<AgreedTable>, StoreError> {
        self.read(|connection| {
            let mut query = connection.prepare(
                "SELECT key, keeper, record FROM shared_tables JOIN games ON games.id = game
                 WHERE deleted IS NULL ORDER BY changed DESC",
            )?;
            let mut tables = Vec::new();
            for row in query.query_map([], |row| row.try_into())? {
                let (key, keeper, record): (i64, Option<i64>, String) = row?;
                if let Ok(record @ StoredTable { may_go_online: Some(true), .. }) =
                    ron::from_str(&record)
                {
                    tables.push(AgreedTable {
                        game: GameKey(key),
                        keeper: keeper.map(PersonId),
                        record,
                    });
                }
            }
            Ok(tables)
        })
    }
}

pub fn of_game(connection: &Connection, game: i64) -> Result<Option<StoredTable>, StoreError> {
    let query = "SELECT record FROM shared_tables WHERE game = ?1";
    let record: Option<String> =
        connection.query_row(query, [game], |row| row.get(0)).optional()?;
    Ok(record.as_deref().map(ron::from_str).transpose()?)
}

/// At a rematch, the table moves here from the game before.
pub fn write(
    connection: &Connection,
    game: i64,
    table: Option<&StoredTable>,
) -> Result<(), StoreError> {
    match table {
        Some(table) => connection.execute(
            "REPLACE INTO shared_tables VALUES (?1, ?2, ?3, ?4)",
            params![table.id.0 as i64, game, ron::to_string(table)?, table.is_move_on_its_way()],
        )?,
        None => connection.execute("DELETE FROM shared_tables WHERE game = ?1", [game])?,
    };
    Ok(())
}
