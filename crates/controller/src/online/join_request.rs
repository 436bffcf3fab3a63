//! The ways to a table, and the work in the store that comes before one.

use protocol::{Address, Key, Secret, wire};
use store::{Entry, Friend, GameKey, Occupant, Role, Store, StoredTable, TableId};
use table::{Change, Table};

use super::switchboard::{Switchboard, TableClaim};
use crate::online_status::CloseReason;
use crate::sitter::Sitter;

#[derive(Clone)]
pub enum JoinRequest {
    /// At the open game.
    Host(Vec<Occupant>),
    Join {
        host: Address,
        secret: Option<Secret>,
        name: String,
    },
    /// The open game's table.
    Resume(Box<StoredTable>),
}

pub struct Prepared {
    pub record: StoredTable,
    pub game: PreparedGame,
    pub claim: TableClaim,
    pub history: History,
}

/// What the store knows of those who may call.
#[derive(Default, Clone)]
pub struct History {
    pub friends: Vec<Friend>,
    /// The tables that can be resumed. None if the store cannot say.
    tables: Option<Vec<TableId>>,
}

impl History {
    fn in_store(store: &Store) -> Self {
        let tables = store.shared_tables().ok();
        Self {
            friends: store.friends().unwrap_or_default(),
            tables: tables.map(|tables| tables.iter().map(|(_, table)| table.id).collect()),
        }
    }

    pub fn has_left(&self, table: TableId) -> bool {
        self.tables.as_ref().is_some_and(|tables| !tables.contains(&table))
    }
}

pub enum PreparedGame {
    /// The game that the window has open.
    Open,
    Stored(Box<Entry>),
    /// The host will send it.
    Unknown,
}

impl JoinRequest {
    /// None unless the others get people's seats, and leave one for the host. Phones may have them
    /// all, with the window as their board.
    pub fn hosting(table: &Table, sitters: &[Sitter]) -> Option<(Table, Self)> {
        let mut table =
            wire::fit_to_host(table).filter(|table| table.players().len() == sitters.len())?;
        let chairs: Vec<_> =
            sitters.iter().map(|sitter| sitter.new_occupant()).collect::<Option<_>>()?;
        let others: Vec<_> =
            (0..chairs.len()).filter(|&seat| chairs[seat] != Occupant::Host).collect();
        for &seat in &others {
            table.players().get(seat).filter(|player| player.is_person())?;
            table.apply(&Change::Named { seat, name: String::new() }).ok()?;
        }
        let is_played_here = chairs.iter().any(|&chair| chair != Occupant::Free);
        (is_played_here && !others.is_empty()).then_some((table, Self::Host(chairs)))
    }

    /// Whether it leads to this table.
    pub(super) fn is_for(&self, record: &StoredTable) -> bool {
        match self {
            Self::Host(_) => false,
            Self::Join { host, secret, .. } => is_guest_at(record, host, *secret),
            Self::Resume(own) => own.id == record.id,
        }
    }

    /// Without a store, the window goes by what it has itself.
    pub(super) fn prepare(
        self,
        mut store: Option<Store>,
        switchboard: &Switchboard,
    ) -> Result<Prepared, CloseReason> {
        let history = store.as_ref().map(History::in_store).unwrap_or_default();
        let (role, game) = match self {
            Self::Resume(record) => return resume(store.as_ref(), *record, history, switchboard),
            Self::Host(chairs) => {
                (Role::Host { secret: Secret::random(), chairs, paused: false }, PreparedGame::Open)
            }
            Self::Join { host, secret, name } => {
                // An invitation to the same table leads back to the same seat, by its newer address.
                let is_same = |record: &StoredTable| is_guest_at(record, &host, secret);
                if let Some((_, record)) =
                    store.as_ref().and_then(|store| find_table(store, is_same))
                    && let Ok(mut resumed) =
                        resume(store.as_ref(), record, history.clone(), switchboard)
                {
                    if let Role::Guest { host: known, .. } = &mut resumed.record.role {
                        *known = host;
                    }
                    return Ok(resumed);
                }
                (Role::Guest { host, secret, name, table: None, seat: 0 }, PreparedGame::Unknown)
            }
        };
        let id = TableId(wire::new_id());
        // Friends know us by the usual key. A new one does while another window uses that.
        let usual = store.as_mut().and_then(|store| store.network_key().ok());
        let claim_with = |key| Some((key, switchboard.claim(id, key, store.as_ref())?));
        let (key, claim) = usual
            .into_iter()
            .chain([Key::random()])
            .find_map(claim_with)
            .ok_or(CloseReason::InOtherWindow)?;
        let record = StoredTable {
            id,
            key,
            game_id: wire::new_id(),
            role,
            final_line: Vec::new(),
            may_go_online: None,
            has_clock: false,
            moved_on: None,
            undelivered: Default::default(),
        };
        Ok(Prepared { record, game, claim, history })
    }
}

pub fn is_guest_at(record: &StoredTable, host: &Address, secret: Option<Secret>) -> bool {
    match &record.role {
        Role::Guest { host: known, secret: Some(known_secret), .. } => {
            known.peer == host.peer && secret == Some(*known_secret)
        }
        Role::Guest { secret: None, .. } | Role::Host { .. } => false,
    }
}

fn resume(
    store: Option<&Store>,
    record: StoredTable,
    history: History,
    switchboard: &Switchboard,
) -> Result<Prepared, CloseReason> {
    let claim =
        switchboard.claim(record.id, record.key, store).ok_or(CloseReason::InOtherWindow)?;
    let Some(store) = store else {
        return Ok(Prepared { record, game: PreparedGame::Open, claim, history });
    };
    // It may have been played on since it was read, or have gone on to a rematch.
    let (key, record) =
        find_table(store, |stored| stored.id == record.id).ok_or(CloseReason::Lost)?;
    let entry = store.entry(key).map_err(|_| CloseReason::Lost)?;
    Ok(Prepared { record, game: PreparedGame::Stored(entry.into()), claim, history })
}

fn find_table(
    store: &Store,
    is_wanted: impl Fn(&StoredTable) -> bool,
) -> Option<(GameKey, StoredTable)> {
    store.shared_tables().ok()?.into_iter().find(|(_, record)| is_wanted(record))
}
