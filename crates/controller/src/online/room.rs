use store::{Entry, Facts, Friend, Standing};
use store_worker::{StoreLink, StoreTask};
use table::Table;

use crate::event::OnlineEvent;
use crate::session::Session;

/// What a table on the network may touch of the window.
pub struct Room<'a> {
    pub session: &'a mut Session,
    pub store: &'a mut StoreLink,
    pub events: &'a mut Vec<OnlineEvent>,
    pub has_chat: bool,
}

impl Room<'_> {
    /// The game that was there stays in the store.
    pub(super) fn begin_game(&mut self, table: Table) {
        let facts = Facts { standing: Standing::Unrated, ..Facts::of_new(&table) };
        self.session.begin(Entry::new(table, facts));
    }

    pub(super) fn befriend(&mut self, friend: Friend) {
        self.store.send(StoreTask::Befriend(friend));
    }
}
