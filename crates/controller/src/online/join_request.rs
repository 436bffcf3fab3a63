//! The ways to a table, and the work in the store that comes before one.

use protocol::{Address, Key, Secret, wire};
use store::{Entry, Friend, GameKey, Lock, Occupant, Role, Store, StoredTable, TableId};
use table::{Change, Table};

use crate::online_status::CloseReason;

pub enum JoinRequest {
    /// At the open game.
    Host(Vec<Occupant>),
    Join {
        host: Address,
        secret: Option<Secret>,
        name: String,
    },
    /// The open game's table.
    Resume(StoredTable),
}

pub struct Prepared {
    pub record: StoredTable,
    pub game: PreparedGame,
    pub key_lock: Option<Lock>,
    pub friends: Vec<Friend>,
}

pub enum PreparedGame {
    /// The game that the window has open.
    Open,
    Stored(Box<Entry>),
    /// The host will send it.
    Unknown,
}

impl JoinRequest {
    /// None if these are not people's seats, or leave none for the host.
    pub fn hosting(table: &Table, guests: &[usize]) -> Option<(Table, Self)> {
        let mut table = wire::fit_to_host(table)?;
        let mut chairs = vec![Occupant::Host; table.players().len()];
        for &seat in guests {
            table.players().get(seat).filter(|player| player.is_person())?;
            chairs[seat] = Occupant::Free;
            table.apply(&Change::Named { seat, name: String::new() }).ok()?;
        }
        (chairs.contains(&Occupant::Host) && !guests.is_empty())
            .then_some((table, Self::Host(chairs)))
    }

    /// Without a store, the window goes by what it has itself.
    pub(super) fn prepare(self, mut store: Option<Store>) -> Result<Prepared, CloseReason> {
        let friends = store.as_ref().and_then(|store| store.friends().ok()).unwrap_or_default();
        let (role, game) = match self {
            Self::Resume(record) => return resume(store.as_ref(), record, friends),
            Self::Host(chairs) => {
                (Role::Host { secret: Secret::random(), chairs, paused: false }, PreparedGame::Open)
            }
            Self::Join { host, secret, name } => {
                // The same invitation again leads back to the same seat.
                let is_same = |record: &StoredTable| matches!(&record.role, Role::Guest { secret: known @ Some(_), .. } if *known == secret);
                if let Some((_, record)) =
                    store.as_ref().and_then(|store| find_table(store, is_same))
                    && let Ok(resumed) = resume(store.as_ref(), record, friends.clone())
                {
                    return Ok(resumed);
                }
                (Role::Guest { host, secret, name, table: None, seat: 0 }, PreparedGame::Unknown)
            }
        };
        let (key, key_lock) = store.as_mut().map_or_else(|| (Key::random(), None), claim_usual_key);
        let record = StoredTable {
            id: TableId(wire::new_id()),
            key,
            game_id: wire::new_id(),
            role,
            final_line: Vec::new(),
        };
        Ok(Prepared { record, game, key_lock, friends })
    }
}

fn resume(
    store: Option<&Store>,
    record: StoredTable,
    friends: Vec<Friend>,
) -> Result<Prepared, CloseReason> {
    let Some(store) = store else {
        return Ok(Prepared { record, game: PreparedGame::Open, key_lock: None, friends });
    };
    let key_lock = Some(lock_key(store, &record.key).ok_or(CloseReason::InOtherWindow)?);
    // Another window may have played on, or gone on to a rematch.
    let (key, record) =
        find_table(store, |stored| stored.id == record.id).ok_or(CloseReason::Lost)?;
    let entry = store.entry(key).map_err(|_| CloseReason::Lost)?;
    Ok(Prepared { record, game: PreparedGame::Stored(entry.into()), key_lock, friends })
}

fn find_table(
    store: &Store,
    is_wanted: impl Fn(&StoredTable) -> bool,
) -> Option<(GameKey, StoredTable)> {
    store.shared_tables().ok()?.into_iter().find(|(_, record)| is_wanted(record))
}

/// The key that friends know us by, or a new one while another window uses that.
fn claim_usual_key(store: &mut Store) -> (Key, Option<Lock>) {
    let usual = store.network_key().ok().and_then(|key| Some((key, lock_key(store, &key)?)));
    match usual {
        Some((key, lock)) => (key, Some(lock)),
        None => {
            let spare = Key::random();
            (spare, lock_key(store, &spare))
        }
    }
}

fn lock_key(store: &Store, key: &Key) -> Option<Lock> {
    store.try_lock(&format!("key-{}", String::from(network::peer_of(key))))
}
