//! What the user's clicks and words mean in each mode, and whose seat they speak for.

use bondesjakk_core::{Cell, Mark, NodeId};
use club::Move;
use table::{Act, MoveError, Player, Reading};

use super::mode::ModeKind;
use super::state::Session;
use crate::intent::Intent;
use crate::refusal::Refusal;

pub struct User<'a>(pub &'a mut Session);

impl User<'_> {
    pub fn make(&mut self, act: &Act) -> Result<(), Refusal> {
        if self.mode().asks_for_moves() {
            self.0.permissions().check(first_intent(act))?;
            return self
                .0
                .guess(act.first_club_move().and_then(Move::cell).ok_or(Refusal::Pointless)?);
        }
        let seat = self.seat_to_make(act)?;
        self.0.submit(seat, act)
    }

    /// The seat that the user speaks for, if the user may begin `act` now.
    pub(super) fn seat_to_make(&self, act: &Act) -> Result<usize, Refusal> {
        let permissions = self.0.permissions();
        permissions.check(first_intent(act))?;
        let game = self.0.shown().game();
        let seat = game.seat_entitled_to(act).or(game.seat_to_act());
        permissions.check_turn(seat)?;
        Ok(seat.unwrap_or(0))
    }

    pub fn choose_square(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.mode() == ModeKind::Edit {
            return self.0.edit(|editor| editor.toggle(&[cell]));
        }
        self.make(&self.0.shown().game().read_square(cell, self.reading())?)
    }

    pub fn resign(&mut self) -> Result<(), Refusal> {
        self.speak(Intent::Resign, Move::Resign)
    }

    pub fn offer_or_accept_draw(&mut self) -> Result<(), Refusal> {
        if self.0.permits(Intent::AnswerDraw).is_ok() {
            return self.make(&Move::Draw.into());
        }
        self.speak(Intent::OfferDraw, Move::OfferDraw)
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.0.permits(Intent::Undo)?;
        if self.mode() == ModeKind::Edit {
            self.0.edit(|editor| editor.undo())
        } else {
            self.step(-1)
        }
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.0.permits(Intent::Redo)?;
        if self.mode() == ModeKind::Edit {
            self.0.edit(|editor| editor.redo())
        } else {
            self.step(1)
        }
    }

    pub fn go_to_step(&mut self, step: usize) -> Result<(), Refusal> {
        self.0.go_to_step(step)
    }

    /// Goes to the position after this many moves on the board.
    pub fn go_to_move(&mut self, board_moves: usize) -> Result<(), Refusal> {
        self.go_to_step(self.0.shown().game().step_after(board_moves))
    }

    pub fn go_to_node(&mut self, id: NodeId) -> Result<(), Refusal> {
        self.0.go_to_node(id)
    }

    /// Does what a player may do out of turn too.
    fn speak(&mut self, intent: Intent, words: fn(Mark) -> Move) -> Result<(), Refusal> {
        self.0.permits(intent)?;
        let permissions = self.0.permissions();
        let seat = permissions.speaking_seat().ok_or(MoveError::GameOver)?;
        let side = permissions.speaking_side().ok_or(MoveError::GameOver)?;
        self.0.submit(seat, &words(side).into())
    }

    /// Goes one step back or forward, and then on past those that are made by themselves.
    fn step(&mut self, by: isize) -> Result<(), Refusal> {
        let has_person = self.0.shown().players().iter().any(Player::is_person);
        let skips_computers = has_person && !self.mode().moves_for_all();
        let stuck_turns = self.0.stuck_turns();
        let mut table = self.0.shown().clone();
        while let Some(next) = table.game().step().checked_add_signed(by)
            && next <= table.game().line_len()
        {
            table.apply(&table::Change::WentToStep(next))?;
            if !skips_computers || stuck_turns.seat_that_acts_by_itself(&table).is_none() {
                break;
            }
        }
        self.0.go_to_step(table.game().step())
    }

    pub(super) fn mode(&self) -> ModeKind {
        self.0.mode().kind()
    }

    pub(super) fn reading(&self) -> Reading {
        match self.mode() {
            ModeKind::Study => Reading::AsAnalyst,
            other if other.moves_for_all() => Reading::AsStudent,
            _ => Reading::AsPlayer,
        }
    }
}

fn first_intent(act: &Act) -> Intent {
    Intent::of(act).first().copied().unwrap_or(Intent::Move)
}
