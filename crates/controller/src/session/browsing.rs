//! Going back and forth in the table that is shown.

use bondesjakk_core::NodeId;
use table::Change;

use super::door::ChangeTarget;
use super::mode::ModeKind;
use super::state::Session;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Session {
    pub fn go_to_step(&mut self, step: usize) -> Result<(), Refusal> {
        self.permits(Intent::Browse)?;
        let game = self.shown().game();
        let step = step.min(game.line_len());
        if step == game.step() { Ok(()) } else { self.go(Change::WentToStep(step)) }
    }

    pub fn go_to_node(&mut self, id: NodeId) -> Result<(), Refusal> {
        self.permits(Intent::Browse)?;
        if id == self.shown().game().current() { Ok(()) } else { self.go(Change::WentToNode(id)) }
    }

    pub fn go_to_reviewed(&mut self, board_moves: usize) -> Result<(), Refusal> {
        let line_end = self.reviewed_line().and_then(<[_]>::last).copied().unwrap_or(NodeId::START);
        let mut game = self.shown().game().club_game().ok_or(Refusal::Pointless)?.clone();
        game.go_to_node(line_end);
        let step = club::step_after(&game, board_moves);
        // By way of the end, so that the next step forward stays on the reviewed line.
        if game.line() != self.shown().game().club_game().map_or(&[][..], |shown| shown.line()) {
            self.permits(Intent::Browse)?;
            self.go(Change::WentToNode(line_end))?;
        }
        self.go_to_step(step)
    }

    fn go(&mut self, change: Change) -> Result<(), Refusal> {
        self.apply(ChangeTarget::Shown, change)?;
        self.note_help();
        if self.mode.kind() == ModeKind::Play {
            self.play_on_from_here();
        }
        Ok(())
    }

    /// Makes the pause and the clocks suit a position that the game has been taken to.
    pub(super) fn play_on_from_here(&mut self) {
        self.game.pause_if_looking_back();
        let table = self.game();
        if table.ending().is_some() {
            self.game.set_retry(false);
        } else if table.time_control().is_some() && !table.is_finished() {
            let times = table.times_at_position();
            self.stop_clock();
            self.apply_to_game(Change::Clocks(times));
        }
    }
}
