//! Where the open game is safe: in its file, in the library, or nowhere yet.

use std::path::Path;

use library::GameKey;
use save_file::FileLink;

use crate::online::TableId;
use crate::standing::Standing;
use crate::storage::Origin;

/// Each place has the count of changes at which it got the game.
pub struct Safety {
    source: Option<FileLink>,
    key: GameKey,
    is_for_library: bool,
    /// While there is one, it keeps the game.
    network_table: Option<TableId>,
    /// Counts changes, to tell whether any came while an errand was out.
    edits: u64,
    saved: Option<u64>,
    in_library: Option<u64>,
    /// The user has agreed to lose it.
    forsaken: Option<u64>,
}

impl Default for Safety {
    fn default() -> Self {
        Self::new(Origin::default(), 0)
    }
}

impl Safety {
    fn new(origin: Origin, edits: u64) -> Self {
        Self {
            source: origin.source,
            key: GameKey(origin.key.unwrap_or_else(rand::random)),
            is_for_library: origin.is_for_library,
            network_table: origin.network_table,
            edits,
            saved: if origin.unsaved { None } else { Some(edits) },
            in_library: None,
            forsaken: None,
        }
    }

    /// Another game is on the table.
    pub fn begin(&mut self, origin: Origin) {
        *self = Self::new(origin, self.edits + 1);
    }

    pub fn origin(&self, standing: Standing) -> Origin {
        Origin {
            source: self.source.clone(),
            unsaved: self.is_unsaved(),
            standing: Some(standing),
            key: Some(self.key.0),
            is_for_library: self.is_for_library,
            network_table: self.network_table,
        }
    }

    pub fn source(&self) -> Option<&FileLink> {
        self.source.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.source.as_ref().map(FileLink::path)
    }

    pub fn key(&self) -> GameKey {
        self.key
    }

    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// Whether it differs from its file or, if it has none, from the library's copy.
    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.edits) && (self.network_table.is_none() || self.source.is_some())
    }

    pub fn would_lose_work(&self) -> bool {
        self.network_table.is_none()
            && ![self.saved, self.in_library, self.forsaken].contains(&Some(self.edits))
    }

    /// Whether changes go to the library. Those of a game with a file wait for Save.
    pub fn lives_in_library(&self) -> bool {
        self.is_for_library && self.source.is_none()
    }

    /// Whether a finished game may have been left before the library had it.
    pub fn is_owed_to_library(&self) -> bool {
        self.is_for_library && self.is_unsaved()
    }

    pub fn network_table(&self) -> Option<TableId> {
        self.network_table
    }

    /// Says whether that is news.
    pub fn set_network_table(&mut self, table: Option<TableId>) -> bool {
        std::mem::replace(&mut self.network_table, table) != table
    }

    pub fn note_edit(&mut self) {
        self.edits += 1;
    }

    pub fn note_finished(&mut self) {
        self.is_for_library = true;
    }

    pub fn note_saved(&mut self, source: FileLink, edits: u64) {
        self.source = Some(source);
        self.saved = Some(edits);
    }

    /// Says whether the receipt is for the open game.
    pub fn note_kept(&mut self, key: GameKey, edits: u64) -> bool {
        if key != self.key {
            return false;
        }
        self.in_library = Some(edits);
        if self.source.is_none() {
            self.saved = Some(edits);
        }
        true
    }

    /// The user has deleted it there, so it must not come back with the next change.
    pub fn note_deleted(&mut self, key: GameKey) -> bool {
        self.is_for_library &= key != self.key;
        key == self.key
    }

    pub fn set_forsaken(&mut self, is_forsaken: bool) {
        self.forsaken = if is_forsaken { Some(self.edits) } else { None };
    }
}
