//! How far back a player's takeback goes, when each has only their own seat.

use crate::game::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Takeback {
    /// Of a step in the player's own unfinished turn, which concerns nobody else.
    WithinTurn(usize),
    Further(usize),
}

impl Takeback {
    /// How many steps stay.
    pub fn step(self) -> usize {
        let (Self::WithinTurn(step) | Self::Further(step)) = self;
        step
    }
}

impl Game {
    /// To before the seat's latest real choice; none if it has made none. A place that has been won
    /// is not taken back.
    pub fn takeback_for(&self, seat: usize) -> Option<Takeback> {
        let (mut game, mut is_within_turn) = (self.clone(), self.seat_to_act() == Some(seat));
        while let Some(step) = game.step().checked_sub(1) {
            let (is_talk, shows_nothing_new) = match &game {
                Self::Five(game) => (game.last_move().is_some_and(club::Move::is_draw_talk), false),
                Self::Swamp { game, .. } => {
                    (false, game.last_move().is_some_and(|played| played.step().is_some()))
                }
            };
            is_within_turn &= shows_nothing_new;
            game.go_to_step(step);
            if game.race_view().is_some_and(|view| view.is_over()) {
                return None;
            }
            if !is_talk && game.seat_to_act() == Some(seat) && game.forced_act().is_none() {
                return Some(if is_within_turn {
                    Takeback::WithinTurn(step)
                } else {
                    Takeback::Further(step)
                });
            }
        }
        None
    }
}
