use table::Table;

use crate::document::Document;
use crate::event::OnlineEvent;
use crate::session::Session;
use crate::standing::Standing;
use crate::storage::Origin;

/// What a table on the network may touch of the window.
pub struct Room<'a> {
    pub session: &'a mut Session,
    pub document: &'a mut Document,
    pub events: &'a mut Vec<OnlineEvent>,
    pub has_chat: bool,
}

impl Room<'_> {
    /// Asks nothing: what was there is an empty board, or a finished game that the library has.
    pub(super) fn put_on_table(&mut self, table: Table, game_id: u64) {
        let (is_over, unsaved) = (table.ending().is_some(), table.game().has_moves());
        let old = self.session.begin(table, Standing::Unrated, None);
        self.document
            .begin(Origin { key: Some(game_id as i64), unsaved, ..Origin::default() }, old);
        self.session.note_arrival(is_over);
    }
}
