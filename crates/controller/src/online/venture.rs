//! The ways to a table, and the work on the disk that comes before one.

use std::thread::JoinHandle;

use protocol::{Address, Key, Secret, wire};
use table::Table;

use super::status::Parting;
use super::store::{Claim, Friend, Occupant, Role, Sitting, Store, TableId};

pub enum Venture {
    /// At the table that comes with it.
    Host(Vec<Occupant>),
    Join {
        host: Address,
        secret: Option<Secret>,
        name: String,
    },
    Resume(TableId),
}

pub struct Prepared {
    pub sitting: Sitting,
    /// If it is resumed.
    pub table: Option<Table>,
    pub claim: Option<Claim>,
    pub friends: Vec<Friend>,
}

impl Venture {
    /// None if these are not people's seats, or leave none for the host.
    pub fn hosting(table: &Table, guests: &[usize]) -> Option<(Table, Self)> {
        let mut table = wire::fit_to_host(table)?;
        let mut chairs = vec![Occupant::Host; table.players().len()];
        for &guest in guests {
            table.players().get(guest).filter(|player| player.is_person())?;

            chairs[guest] = Occupant::Free;
            table.players_mut()[guest].name.clear();
        }
        (chairs.contains(&Occupant::Host) && !guests.is_empty())
            .then_some((table, Self::Host(chairs)))
    }

    /// `leaving` are the threads that still close earlier tables, and hold their keys and sockets.
    pub(super) fn prepare(
        self,
        store: Option<&Store>,
        leaving: Vec<JoinHandle<()>>,
    ) -> Result<Prepared, Parting> {
        leaving.into_iter().for_each(|thread| _ = thread.join());
        let friends = store.map(Store::friends).unwrap_or_default();
        let role = match self {
            Self::Resume(id) => return resume(store, id, friends),
            Self::Host(chairs) => Role::Host { secret: Secret::random(), chairs, paused: false },
            Self::Join { host, secret, name } => {
                // The same invitation again leads back to the same seat.
                let is_same = |sitting: &Sitting| matches!(&sitting.role, Role::Guest { secret: known @ Some(_), .. } if *known == secret);
                let earlier = store
                    .map(Store::tables)
                    .unwrap_or_default()
                    .into_iter()
                    .find(|(sitting, _)| is_same(sitting));
                if let Some(resumed) =
                    earlier.and_then(|(sitting, _)| resume(store, sitting.id, friends.clone()).ok())
                {
                    return Ok(resumed);
                }
                Role::Guest { host, secret, name, table: None, seat: 0 }
            }
        };
        let (key, claim) = store.map_or_else(|| (Key::random(), None), Store::claim_usual_key);
        let sitting = Sitting { id: TableId(wire::new_id()), key, game_id: wire::new_id(), role };
        Ok(Prepared { sitting, table: None, claim, friends })
    }
}

fn resume(store: Option<&Store>, id: TableId, friends: Vec<Friend>) -> Result<Prepared, Parting> {
    let (sitting, _) = store.and_then(|store| store.table(id)).ok_or(Parting::Lost)?;
    let claim = store.and_then(|store| store.claim(&sitting.key)).ok_or(Parting::InOtherWindow)?;
    // The other window may have written since.
    let (sitting, table) = store.and_then(|store| store.table(id)).ok_or(Parting::Lost)?;
    Ok(Prepared { sitting, table: Some(table), claim: Some(claim), friends })
}
