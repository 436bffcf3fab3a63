use store::{Entry, Facts, Friend, Standing};
use store_worker::{StoreLink, StoreTask};
use table::Table;

use crate::event::OnlineEvent;
use crate::refusal::Refusal;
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

    /// Takes up the race as it was played, for the next place. If the window's copy has been changed
    /// since the end, that stays in the store.
    pub(super) fn play_on(&mut self, played: &Table) -> Result<(), Refusal> {
        let here = self.session.game();
        let is_unchanged = self.session.shows_game()
            && here.game().tree_len() == played.game().tree_len()
            && here.players() == played.players();
        if !is_unchanged {
            self.begin_game(played.clone());
        }
        self.session.play_on_together()
    }

    pub(super) fn befriend(&mut self, friend: Friend) {
        self.store.send(StoreTask::Befriend(friend));
    }
}
