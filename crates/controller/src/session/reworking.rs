//! Changes to the whole tree. On a large one they are made on a copy, which then takes its place.

use save_file::MergeSummary;
use table::{Change, Table};

use super::mode::ModeKind;
use super::open_game::SaveState;
use super::state::Session;
use crate::event::Event;
use crate::refusal::Refusal;

/// More moves than these cannot be gone through within a frame.
pub const MOVES_IN_A_FRAME: usize = 20_000;

/// A copy of the open game that has been worked on.
pub struct Reworked {
    pub table: Table,
    /// The open game's, when the copy was made.
    pub state: SaveState,
    pub outcome: ReworkOutcome,
}

pub enum ReworkOutcome {
    Changed(Change),
    Merged(MergeSummary),
}

impl Session {
    pub(super) fn rearrange_all(&mut self, change: Change) -> Result<(), Refusal> {
        let is_large = match &change {
            Change::Restored(branch) => branch.is_larger_than(MOVES_IN_A_FRAME),
            _ => self.game().game().tree_len() > MOVES_IN_A_FRAME,
        };
        if !is_large {
            return self.rearrange(change);
        }
        self.output.slow_change = Some(change);
        Ok(())
    }

    pub fn has_tree_under_study(&self) -> bool {
        self.mode.kind() == ModeKind::Study && self.game().game().has_moves()
    }

    pub fn take_slow_change(&mut self) -> Option<Change> {
        self.output.slow_change.take()
    }

    pub fn finish_rework(&mut self, reworked: Reworked) -> Result<(), Refusal> {
        let Reworked { table, state, outcome } = reworked;
        if state != self.save_state() {
            return Err(Refusal::ChangedMeanwhile);
        }
        match outcome {
            ReworkOutcome::Changed(change) => {
                self.game.forget_deleted_lines_after(&change);
                self.rearrange(table.as_rebuilt())
            }
            ReworkOutcome::Merged(summary) => self.take_merged(&table, summary),
        }
    }

    pub fn undo_merge(&mut self) -> Result<(), Refusal> {
        let before = self.game.take_table_before_merge().ok_or(Refusal::Pointless)?;
        self.drop_review();
        self.rearrange(before.as_rebuilt())
    }

    fn take_merged(&mut self, merged: &Table, summary: MergeSummary) -> Result<(), Refusal> {
        let (before, report) = (self.game().clone(), summary.report);
        let is_changed = report.new_steps + report.annotated > 0;
        if is_changed {
            self.rearrange(merged.as_rebuilt())?;
        }
        if let Some(end) = summary.end.filter(|_| report.games == 1) {
            self.go_to_node(end)?;
        }
        self.tell(Event::Merged(summary.into()));
        self.keep_contest_going(before.is_finished());
        if is_changed {
            self.game.keep_table_before_merge(before);
        }
        Ok(())
    }
}
