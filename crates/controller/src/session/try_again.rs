//! Taking a move back from a review, to play on from there.

use table::{Change, Table};

use super::state::Session;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Session {
    /// Goes to a person's latest turn before the move that is shown, or else to their first.
    pub fn try_again(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        let game = self.shown().game();
        let before_move = game.step_after(game.board_moves().saturating_sub(1));
        self.go_to_step(persons_step(self.shown(), before_move).unwrap_or(before_move))?;
        self.end_study()?;
        // The old moves lie ahead, but the player has asked to play on and not to look at them.
        self.game.set_pause(None);
        Ok(())
    }
}

/// None if no person acts anywhere in the line.
fn persons_step(table: &Table, latest: usize) -> Option<usize> {
    let mut steps = (0..=latest).rev().chain(latest + 1..=table.game().line_len());
    let mut table = table.clone();
    steps.find(|&step| {
        table.apply(&Change::WentToStep(step)).is_ok()
            && table.is_persons_turn()
            && table.awaited_computer().is_none()
    })
}
