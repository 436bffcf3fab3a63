//! Going back and forth among the moves.

use super::Controller;
use crate::{Event, Player, Ui};

impl Controller {
    /// Goes one move back or forward, and then on past the computer's.
    pub(super) fn step(&mut self, by: isize, ui: &mut dyn Ui) {
        let (before, with_people) = (
            self.table.game.ply(),
            !self.studies.active && self.table.players.iter().any(Player::is_person),
        );
        while let Some(next) = self
            .table
            .game
            .ply()
            .checked_add_signed(by)
            .filter(|&next| next <= self.table.game.line_len())
        {
            self.table.game.go_to(next);
            if !(with_people && self.table.is_computers_turn()) {
                break;
            }
        }
        self.browsed_from(before, ui);
    }

    pub(super) fn go_to(&mut self, ply: usize, ui: &mut dyn Ui) {
        let before = self.table.game.ply();
        self.table.game.go_to(ply);
        self.browsed_from(before, ui);
    }

    fn browsed_from(&mut self, before: usize, ui: &mut dyn Ui) {
        if self.table.game.ply() != before {
            self.browsed(ui);
        }
    }

    pub(super) fn browsed(&mut self, ui: &mut dyn Ui) {
        self.helped = true;
        self.pause_if_looking_back();
        self.changed();
        self.tell(Event::Browsed, ui);
    }

    /// A clock does not run before the players are ready.
    pub(super) fn pause_on_opening(&mut self) {
        self.pause_if_looking_back();
        self.computer.paused |= self.table.time_control.is_some() && self.table.game.ply() > 0;
    }

    /// The computer does not play over moves that are being looked at.
    pub(super) fn pause_if_looking_back(&mut self) {
        self.computer.paused = self.table.game.ply() < self.table.game.line_len();
    }
}
