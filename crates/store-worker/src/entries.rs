//! The games that a window has open, and those that it has left before the store had all of them.

use std::collections::VecDeque;

use store::{Entry, GameKey, Layer, OpenEntry, Store, StoreError, Update, WindowSlot};

use crate::task::{GameWrite, StoreEvent, Unstored};

const LAYERS: [Layer; 2] = [Layer::Game, Layer::SetUp];

#[derive(Default)]
pub struct WindowEntries {
    /// Whether the games are in no window, so that no later start opens on them.
    is_unseen: bool,
    slot: Option<WindowSlot>,
    /// By layer.
    open: [Option<OpenEntry>; 2],
    /// The oldest first.
    left: VecDeque<OpenEntry>,
    must_clear_editor: bool,
}

impl WindowEntries {
    pub fn unseen() -> Self {
        Self { is_unseen: true, ..Self::default() }
    }

    pub fn is_unseen(&self) -> bool {
        self.is_unseen
    }

    pub fn keys(&self) -> [Option<GameKey>; 2] {
        self.open.each_ref().map(|entry| entry.as_ref().map(OpenEntry::key))
    }

    /// What the last window in this one's place showed in a layer.
    pub fn last_shown(
        &mut self,
        store: &Store,
        layer: Layer,
    ) -> Result<Option<GameKey>, StoreError> {
        store.shown_in(claim(&mut self.slot, store)?, layer)
    }

    /// Takes note of a change. Nothing is written yet.
    pub fn record(&mut self, write: GameWrite) {
        let [game, set_up] = &mut self.open;
        match write {
            GameWrite::Open(layer, entry) => {
                self.left.extend(self.open[layer as usize].replace(OpenEntry::new(*entry)))
            }
            GameWrite::Update(update) => {
                if let Some(game) = game {
                    game.record(update);
                }
            }
            GameWrite::Arrange(table, update) => {
                if let Some(set_up) = set_up {
                    table.into_iter().for_each(|table| set_up.replace_table(*table));
                    set_up.record(update);
                }
            }
            GameWrite::CloseEditor => {
                self.left.extend(set_up.take());
                self.must_clear_editor = true;
            }
        }
    }

    /// Stores all that is pending. After an error, the rest is still pending.
    pub fn write(
        &mut self,
        store: &mut Store,
        events: &mut Vec<StoreEvent>,
    ) -> Result<(), StoreError> {
        let slot = if self.is_unseen { None } else { Some(claim(&mut self.slot, store)?) };
        while let Some(entry) = self.left.front_mut() {
            events.extend(store.write_entry(entry, None)?.rating.map(StoreEvent::Rated));
            store.close_entry(entry)?;
            self.left.pop_front();
        }
        if let Some(slot) = slot.filter(|_| self.must_clear_editor) {
            store.clear_layer(slot, Layer::SetUp)?;
            self.must_clear_editor = false;
        }
        for (entry, layer) in self.open.iter_mut().zip(LAYERS) {
            if let Some(entry) = entry {
                events.extend(
                    store
                        .write_entry(entry, slot.map(|slot| (slot, layer)))?
                        .rating
                        .map(StoreEvent::Rated),
                );
            }
        }
        Ok(())
    }

    /// Gives the open game as it is stored, if another window has changed it. To be called after
    /// [`write`](Self::write).
    pub fn newer_game(&mut self, store: &mut Store) -> Result<Option<Box<Entry>>, StoreError> {
        let [Some(game), _] = &mut self.open else { return Ok(None) };
        let Some(known) = game.revision() else { return Ok(None) };
        // A restored backup lacks what the window has done since it was made.
        if !store.revision(game.key())?.is_some_and(|stored| stored.is_of_same_store(known)) {
            game.record(Update {
                facts: game.facts().clone(),
                keeper: game.keeper(),
                ..Update::default()
            });
            store.write_entry(game, self.slot.as_ref().map(|slot| (slot, Layer::Game)))?;
        }
        if store.revision(game.key())? == game.revision() {
            return Ok(None);
        }
        Ok(Some(store.entry(game.key())?.into()))
    }

    pub fn unstored(&self) -> Unstored {
        let [game, set_up] = &self.open;
        let others = self.left.iter().chain(set_up).filter(|entry| entry.has_unstored_work());
        Unstored {
            has_open_game: game.as_ref().is_some_and(OpenEntry::has_unstored_work),
            others: others.map(|entry| entry.table().clone()).collect(),
        }
    }

    pub fn close(&self, store: &mut Store) -> Result<(), StoreError> {
        self.open.iter().flatten().try_for_each(|entry| store.close_entry(entry))
    }
}

fn claim<'a>(
    slot: &'a mut Option<WindowSlot>,
    store: &Store,
) -> Result<&'a WindowSlot, StoreError> {
    let claimed = slot.take().map_or_else(|| store.claim_window(), Ok)?;
    Ok(slot.insert(claimed))
}
