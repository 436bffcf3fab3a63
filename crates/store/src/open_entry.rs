//! A game that a window has open, with the changes that the store has not got yet.

use game_record::NodeId;
use table::{Change, Table};

use crate::chat::ChatLine;
use crate::entry::{Entry, Facts, Revision, Standing};
use crate::game_key::GameKey;
use crate::journal::{self, Encoding, Step};
use crate::ladder_games::LadderResult;
use crate::person::PersonId;
use crate::result::FirstResult;
use crate::shared_table::{StoredTable, TableId};

/// What a window has done to a game in one go.
#[derive(Debug, Clone, Default)]
pub struct Update {
    pub changes: Vec<Change>,
    /// The facts after the changes.
    pub facts: Facts,
    /// Who is at the window.
    pub keeper: Option<PersonId>,
    /// If a move that was played, not studied, has ended the main line: the standing at that moment.
    pub ended_as: Option<Standing>,
    /// Whether a move that was played has ended a second try at a finished game.
    pub has_ended_again: bool,
    /// If the seats on the network have changed. The inner none means that the table has closed.
    pub shared: Option<Option<Box<StoredTable>>>,
    pub said: Vec<(TableId, ChatLine)>,
}

pub struct OpenEntry {
    pub(crate) key: GameKey,
    /// What the window has.
    pub(crate) table: Table,
    pub(crate) facts: Facts,
    pub(crate) keeper: Option<PersonId>,
    /// What the window had at the last write, for a merge.
    pub(crate) base: Table,
    pub(crate) base_facts: Facts,
    /// The stored revision that equals `base`. None if the game has not been stored.
    pub(crate) revision: Option<Revision>,
    /// The game's count of writes after our last. While it holds, the store stands where `base` does.
    pub(crate) writes: Option<i64>,
    pub(crate) pending: Option<PendingWrite>,
    /// The position that the pending steps end in.
    journal_position: NodeId,
}

#[derive(Default)]
pub struct PendingWrite {
    pub changes: Vec<Change>,
    pub steps: Vec<Step>,
    pub needs_snapshot: bool,
    /// Whether the table is another one, that does not follow from the changes.
    pub is_replaced: bool,
    pub result: Option<FirstResult>,
    pub ladder_results: Vec<LadderResult>,
    pub shared: Option<Option<Box<StoredTable>>>,
    pub said: Vec<(TableId, ChatLine)>,
}

impl PendingWrite {
    pub fn is_work(&self) -> bool {
        self.is_replaced || self.changes.iter().any(Change::is_work)
    }
}

impl OpenEntry {
    /// The window may stand at any position of `entry`.
    pub fn new(Entry { key, revision, table, facts, .. }: Entry) -> Self {
        Self {
            key,
            journal_position: table.game().current(),
            base: table.clone(),
            base_facts: facts.clone(),
            table,
            facts,
            revision,
            keeper: None,
            writes: None,
            pending: None,
        }
    }

    /// It changes if the game turns out to be stored already, or can no longer be merged with
    /// another window's version.
    pub fn key(&self) -> GameKey {
        self.key
    }

    pub fn revision(&self) -> Option<Revision> {
        self.revision
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Who was at the window at the latest update.
    pub fn keeper(&self) -> Option<PersonId> {
        self.keeper
    }

    pub fn has_pending_write(&self) -> bool {
        self.pending.is_some()
    }

    /// Whether work would be lost if the program ended now.
    pub fn has_unstored_work(&self) -> bool {
        let is_unstored = |pending: &PendingWrite| pending.is_work() || self.revision.is_none();
        self.facts.is_unsaved && self.pending.as_ref().is_some_and(is_unstored)
    }

    /// Only in memory. [`Store::write_entry`](crate::Store::write_entry) stores it.
    pub fn record(&mut self, update: Update) {
        let mut pending = self.pending.take().unwrap_or_default();
        for change in update.changes {
            match journal::encode(&change, &self.table) {
                Encoding::Route => self.apply(&change),
                Encoding::Snapshot => {
                    pending.needs_snapshot = true;
                    self.apply(&change);
                    self.journal_position = self.table.game().current();
                }
                Encoding::Step(step) => {
                    self.note_position(&mut pending);
                    pending.steps.push(step);
                    self.apply(&change);
                    self.journal_position = self.table.game().current();
                }
            }
            pending.changes.push(change);
        }
        self.note_position(&mut pending);
        if let Some(standing) = update.ended_as.filter(|_| pending.result.is_none()) {
            pending.result = FirstResult::of(&self.table, standing, update.keeper);
        }
        let ended_as = update.ended_as.or(update.has_ended_again.then_some(update.facts.standing));
        let ladder_result =
            ended_as.and_then(|standing| LadderResult::of(&self.table, standing, update.keeper));
        // Practice sets nobody back.
        let counts = |result: &LadderResult| update.ended_as.is_some() || result.is_win();
        pending.ladder_results.extend(ladder_result.filter(counts));
        self.keeper = update.keeper;
        pending.shared = update.shared.or(pending.shared);
        pending.said.extend(update.said);
        self.facts = update.facts;
        self.pending = Some(pending);
    }

    /// For a position in the editor, which has no moves to build on.
    pub fn replace_table(&mut self, table: Table) {
        let pending = self.pending.get_or_insert_default();
        (pending.needs_snapshot, pending.is_replaced) = (true, true);
        self.journal_position = table.game().current();
        self.table = table;
    }

    /// Makes what has been written the base.
    pub(crate) fn note_written(&mut self) {
        let Some(pending) = self.pending.take() else { return };
        if pending.needs_snapshot {
            self.base = self.table.clone();
        } else {
            // A copy would take time in proportion to the line.
            pending.changes.iter().for_each(|change| _ = self.base.apply(change));
        }
        self.base_facts = self.facts.clone();
    }

    fn apply(&mut self, change: &Change) {
        // The window has made the same change to the same table.
        let applied = self.table.apply(change);
        debug_assert_eq!(applied, Ok(()));
    }

    fn note_position(&mut self, pending: &mut PendingWrite) {
        let (game, position) = (self.table.game(), self.table.game().current());
        if position != self.journal_position {
            pending.steps.push(Step::Go(game.route(self.journal_position, position).into()));
            self.journal_position = position;
        }
    }
}
