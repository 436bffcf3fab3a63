//! What a manager has set through Yixin-Board's extension of the protocol.

use std::collections::BTreeSet;
use std::time::Duration;

use bondesjakk_core::Cell;
use bondesjakk_engine::Limits;

/// The largest table is 2 to this power of kibibytes.
const MAX_HASH_POWER: u32 = 20;
/// What the engine needs beside its table.
const FIXED_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Extension {
    /// From the first of its commands on. Until then, the limits here do not count.
    pub is_on: bool,
    pub detail: Detail,
    pub max_depth: u64,
    pub max_nodes: u64,
    /// Not to be played. They outlast a START, which Yixin-Board sends before every search.
    pub blocked: BTreeSet<Cell>,
}

/// What is printed during a search, beside the messages for people.
#[derive(Clone, Copy, Default)]
pub struct Detail {
    /// The lines that mark squares on the board.
    pub realtime: bool,
    /// Blocks of INFO lines. The first Yixin-Board would take them for moves.
    pub blocks: bool,
}

impl Extension {
    pub fn set_detail(&mut self, mask: u64) {
        self.is_on |= mask != 0;
        self.detail = Detail { realtime: mask & 1 != 0, blocks: mask & 2 != 0 };
    }

    pub fn limits(&self, time: Duration) -> Limits {
        let limit = |value: u64| (self.is_on && value > 0).then_some(value);
        let depth = limit(self.max_depth).map(|depth| depth.try_into().unwrap_or(u32::MAX));
        Limits { time: Some(time), nodes: limit(self.max_nodes), depth }
    }
}

pub fn greeting() -> String {
    format!(
        "MESSAGE Bondesjakk {}\nMESSAGE INFO MAX_THREAD_NUM 64\nMESSAGE INFO MAX_HASH_SIZE {MAX_HASH_POWER}",
        env!("CARGO_PKG_VERSION")
    )
}

/// The engine's memory with a table of this size; none for a size of zero.
pub fn memory_for_hash(kibibytes: u64) -> Option<usize> {
    (kibibytes > 0).then(|| FIXED_BYTES + 1024 * kibibytes.min(1 << MAX_HASH_POWER) as usize)
}
