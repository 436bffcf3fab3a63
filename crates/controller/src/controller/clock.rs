//! The players' clocks.

use std::time::{Duration, Instant};

use bondesjakk_core::{Mark, Move};

use super::Controller;
use crate::{AnyGame, Ui};

/// The part of its remaining time that the computer spends on a move.
const MOVES_TO_PLAN_FOR: u32 = 20;

impl Controller {
    /// The seat whose clock runs. None does before the first move, while the game is paused or
    /// looked back on, or when play goes on after a loss on time.
    pub fn running_clock(&self) -> Option<usize> {
        let table = &self.table;
        let runs = table.time_control.is_some()
            && table.game.ply() > 0
            && !self.waits()
            && table.players.iter().all(|player| !player.time_left.is_zero());
        table.seat_to_act().filter(|_| runs)
    }

    /// Takes the time since the last call from the player to act, who may lose by it.
    pub(super) fn charge_clock(&mut self, ui: &mut dyn Ui) {
        let (Some(since), Some(seat)) = (self.clock_since.take(), self.running_clock()) else {
            return;
        };
        let player = &mut self.table.players[seat];
        player.time_left = player.time_left.saturating_sub(since.elapsed());
        let left = player.time_left;
        let increment = self.table.time_control.map_or(Duration::ZERO, |control| control.increment);
        self.computer.hurry_after((left / MOVES_TO_PLAN_FOR + increment / 2).min(left / 2));
        if let AnyGame::Five(game) = &mut self.table.game
            && left.is_zero()
            && game.play(Move::Timeout(Mark::ALL[seat])).is_ok()
        {
            self.played([], ui);
        }
    }

    pub(super) fn keep_clock(&mut self) {
        self.clock_since =
            self.running_clock().map(|_| self.clock_since.unwrap_or_else(Instant::now));
    }

    /// Gives the increment to a seat that has just handed the turn on.
    pub(super) fn press_clock(&mut self, seat: usize) {
        let handed_on = self.table.seat_to_act().is_some_and(|next| next != seat);
        let player = &mut self.table.players[seat];
        if let Some(control) =
            self.table.time_control.filter(|_| handed_on && !player.time_left.is_zero())
        {
            player.time_left = player.time_left.saturating_add(control.increment);
        }
    }
}
