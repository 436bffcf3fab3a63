use game_record::WalkProgress;

/// The most that a file's tree unpacks to.
pub const MAX_UNPACKED_BYTES: usize = 512 << 20;

/// A file is in words for as long as it can be, so that earlier releases open it. The store packs sooner, since that is quicker.
const MOST_WORDS_IN_STORE: usize = 100_000;

/// Where the text of a game comes from, or goes to.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// Anybody may have written it, so every line goes through the rules.
    File(&'a WalkProgress),
    /// We wrote it, and a packed tree's checksum shows that it is unchanged.
    Store,
}

impl Source<'_> {
    pub fn prefers_packed(self, moves: usize) -> bool {
        matches!(self, Self::Store) && moves > MOST_WORDS_IN_STORE
    }

    /// The store must keep a game that has outgrown a file.
    pub fn most_unpacked_bytes(self) -> usize {
        match self {
            Self::File(_) => MAX_UNPACKED_BYTES,
            Self::Store => usize::MAX,
        }
    }
}
