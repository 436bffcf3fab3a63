//! The one door: every change to a table goes through [`Session::apply`], and is told once to the
//! store, the host and the view.

use table::Change;

use super::mode::Mode;
use super::state::Session;
use crate::event::Event;
use crate::refusal::Refusal;

/// Which table a change is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChangeTarget {
    Game,
    /// The game, or the lesson or exploration on top of it.
    Shown,
}

impl Session {
    pub(super) fn apply(&mut self, target: ChangeTarget, change: Change) -> Result<(), Refusal> {
        let is_shown = target == ChangeTarget::Shown || self.shows_game();
        match (target, &mut self.mode) {
            (ChangeTarget::Shown, Mode::Practice { practice, .. }) => practice.apply(&change)?,
            (ChangeTarget::Shown, Mode::Explore(table)) => table.apply(&change)?,
            (ChangeTarget::Shown, Mode::Edit(_) | Mode::Guess(_) | Mode::Drill(_)) => {
                return Err(Refusal::Pointless);
            }
            (ChangeTarget::Game, _) | (_, Mode::Play { .. } | Mode::Study { .. }) => {
                self.game.apply(&change)?;
                if self.remote().is_some_and(|remote| remote.is_host) && change.changes_position() {
                    self.output.for_host.push(change.clone());
                }
            }
        }
        // A view reads the clocks when it draws them, and has no use for the bookmark or the dice.
        if !is_shown
            || matches!(change, Change::Clocks(_) | Change::Bookmarked(_) | Change::Rolled(_))
        {
            return Ok(());
        }
        if change.changes_position() {
            self.mode.follow(&change);
        }
        self.revision += 1;
        self.tree_revision += u64::from(change.changes_tree());
        self.tell(Event::Changed(change));
        Ok(())
    }

    /// Applies a change that the game cannot refuse.
    pub(super) fn apply_to_game(&mut self, change: Change) {
        let applied = self.apply(ChangeTarget::Game, change);
        debug_assert_eq!(applied, Ok(()));
    }
}
