//! What outlasts the window: our key, the friends, and each table with its game. A table is one file,
//! so that no crash can pair its seats with another game. The names are written to disk.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use protocol::{Address, Key, PeerId, Secret};
use save_file::{LoadError, SaveError, disk};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use table::Table;

const VERSION: u32 = 1;
const MAX_FILE_BYTES: u64 = 2 << 20;

/// This computer's name for a table that it sits at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TableId(pub u64);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    pub name: String,
    pub address: Address,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub id: TableId,
    pub key: Key,
    /// The host's name for the game, which is also its key in the library.
    pub game_id: u64,
    pub role: Role,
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
}

#[derive(Serialize, Deserialize)]
struct TableFile {
    version: u32,
    sitting: Sitting,
    /// The text of a save file.
    game: String,
}

/// The folder. Only its owner can read it, since it holds keys.
#[derive(Debug, Clone)]
pub struct Store(pub PathBuf);

/// The right to use a key, which only one window may do at a time.
pub struct Claim(#[expect(dead_code, reason = "held until dropped")] Option<File>);

impl Store {
    /// The one that friends know us by, or a new one while another window has that.
    pub fn claim_usual_key(&self) -> (Key, Option<Claim>) {
        let path = self.0.join("key.ron");
        let key = match read(&path) {
            Ok(key) => key,
            Err(_) => {
                let key = Key::random();
                // A key that cannot be stored still serves for today.
                let _ = self.write(&path, &key);
                key
            }
        };
        match self.claim(&key) {
            Some(claim) => (key, Some(claim)),
            None => {
                let spare = Key::random();
                (spare, self.claim(&spare))
            }
        }
    }

    /// None if another window has it.
    pub fn claim(&self, key: &Key) -> Option<Claim> {
        let path = self.0.join(String::from(network::peer_of(&key))).with_extension("lock");
        let file = File::options().create(true).write(true).truncate(false).open(path).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Claim(file)),
        }
    }

    pub fn table(&self, id: TableId) -> Option<(Sitting, Table)> {
        read_table(&self.table_path(id))
    }

    /// The latest first.
    pub fn tables(&self) -> Vec<(Sitting, Table)> {
        self.files("table-").iter().filter_map(|path| read_table(path)).collect()
    }

    pub fn friend(&self, peer: PeerId) -> Option<Friend> {
        read(&self.friend_path(peer)).ok()
    }

    /// The latest first.
    pub fn friends(&self) -> Vec<Friend> {
        self.files("friend-").iter().filter_map(|path| read(path).ok()).collect()
    }

    pub fn forget_friend(&self, peer: PeerId) {
        let _ = fs::remove_file(self.friend_path(peer));
    }

    pub fn forget_table(&self, id: TableId) {
        let _ = fs::remove_file(self.table_path(id));
    }

    fn table_path(&self, id: TableId) -> PathBuf {
        self.0.join(format!("table-{}.ron", id.0))
    }

    fn friend_path(&self, peer: PeerId) -> PathBuf {
        self.0.join(format!("friend-{}.ron", String::from(peer)))
    }

    fn files(&self, prefix: &str) -> Vec<PathBuf> {
        const MOST_LISTED: usize = 100;
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut wanted: Vec<_> = entries
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .collect();
        wanted.sort_by_cached_key(|entry| {
            std::cmp::Reverse(entry.metadata().and_then(|data| data.modified()).ok())
        });
        wanted.iter().take(MOST_LISTED).map(fs::DirEntry::path).collect()
    }

    fn write(&self, path: &Path, value: &impl Serialize) -> Result<(), SaveError> {
        if !self.0.is_dir() {
            fs::create_dir_all(&self.0)?;
            #[cfg(unix)]
            fs::set_permissions(&self.0, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
        let text = ron::ser::to_string_pretty(value, Default::default());
        disk::replace(path, text.map_err(|error| SaveError::Other(error.to_string()))?.as_bytes())
    }

    pub fn carry_out(&self, chore: Chore) -> Result<(), SaveError> {
        match chore {
            Chore::Keep(sitting, table) => {
                let path = self.table_path(sitting.id);
                self.write(
                    &path,
                    &TableFile {
                        version: VERSION,
                        sitting: *sitting,
                        game: save_file::encode(&table)?,
                    },
                )
            }
            Chore::Forget(id) => {
                self.forget_table(id);
                Ok(())
            }
            Chore::Befriend(mut friend) => {
                let known = self.friend(friend.address.peer);
                // A guest does not say where they can be found, so we keep what we knew.
                if let Some(known) =
                    known.filter(|_| friend.address == Address::of(friend.address.peer))
                {
                    friend.address = known.address;
                }
                self.write(&self.friend_path(friend.address.peer), &friend)
            }
        }
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, LoadError> {
    ron::de::from_bytes(&disk::read(path, MAX_FILE_BYTES)?).map_err(|_| LoadError::Foreign)
}

fn read_table(path: &Path) -> Option<(Sitting, Table)> {
    let file: TableFile = read(path).ok().filter(|file: &TableFile| file.version <= VERSION)?;
    let table = save_file::decode(file.game.as_bytes()).ok()?;
    let fits = match &file.sitting.role {
        Role::Host { chairs, .. } => chairs.len() == table.players().len(),
        Role::Guest { seat, .. } => *seat < table.players().len(),
    };
    fits.then_some((file.sitting, table))
}

pub enum Chore {
    Keep(Box<Sitting>, Box<Table>),
    Forget(TableId),
    Befriend(Friend),
}
