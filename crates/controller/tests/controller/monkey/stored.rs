//! What must hold of a home's store.

use std::collections::HashMap;

use controller::*;
use store::{GameFilter, GameKey, Store, Whose};
use table::Table;

use super::invariants::{describe, tree_of};

pub struct StoreWatch {
    store: Store,
    /// Each listed game's tree as a window last had it.
    trees: HashMap<GameKey, String>,
    /// The oldest first.
    pub games: Vec<GameKey>,
}

impl StoreWatch {
    pub fn new(folders: &Folders) -> Self {
        Self {
            store: Store::connect(&folders.for_store()).unwrap(),
            trees: HashMap::new(),
            games: Vec::new(),
        }
    }

    pub fn table(&self, key: GameKey) -> Table {
        self.store.entry(key).unwrap().table
    }

    /// `is_alone` is false if another window has the game too, and may have moved the stored position.
    pub fn check_window(&mut self, controller: &Controller, is_alone: bool, context: &str) {
        let key = controller.shown_key().unwrap();
        let is_set_up = controller.mode() == ModeKind::Edit;
        let table = if is_set_up { controller.table() } else { controller.game_table() };
        let Ok(entry) = self.store.entry(key) else {
            // Only what the user has not worked on may be missing, as when another window has left it.
            return assert!(
                is_set_up || !controller.has_unsaved_changes(),
                "it is not stored, at {context}"
            );
        };
        if is_alone {
            assert_eq!(
                describe(&without_names(&entry.table)),
                describe(&without_names(table)),
                "the store differs, at {context}"
            );
        }
        if !is_set_up {
            assert_eq!(tree_of(&entry.table), tree_of(table), "the store differs, at {context}");
            if entry.facts.is_listed {
                self.trees.insert(key, tree_of(table));
            }
        }
        if entry.facts.is_listed && !self.games.contains(&key) {
            self.games.push(key);
        }
    }

    /// No game has gone or changed since a window last had it.
    pub fn check_all(&self, context: &str) {
        let lists = [GameFilter::Kept, GameFilter::Deleted]
            .map(|filter| self.store.games(Whose::Everybody, filter, 0, u32::MAX).unwrap());
        for (key, tree) in &self.trees {
            assert!(
                lists.iter().flatten().any(|game| game.key == *key),
                "a game is gone, at {context}"
            );
            assert_eq!(tree_of(&self.table(*key)), *tree, "a game has changed, at {context}");
        }
        self.check_ratings(context);
        self.store.check().unwrap();
    }

    /// The store has room for one rating a game, so a game that counted twice would show here.
    fn check_ratings(&self, context: &str) {
        for (person, progress) in self.store.all_progress().unwrap() {
            let rated_games = self.store.ratings(person).unwrap().len();
            assert_eq!(progress.rating().games as usize, rated_games, "at {context}");
        }
    }
}

/// The store writes a profile's name in a seat that it has without one.
fn without_names(table: &Table) -> Table {
    let mut table = table.clone();
    for seat in 0..table.players().len() {
        table.apply(&table::Change::Named { seat, name: String::new() }).unwrap();
    }
    table
}
