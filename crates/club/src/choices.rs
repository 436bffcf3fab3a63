//! What the players chose in the opening, for a list that has only the moves on the board.

use game_record::Position as _;

use crate::moves::Move;
use crate::position::Game;
use crate::rules::Opening;

/// A step of the opening that places no mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    /// How many moves were on the board.
    pub after_moves: usize,
    /// Who was to act.
    pub seat: usize,
    /// The step.
    pub played: Move,
    /// Whether the players exchanged sides by it.
    pub is_swap: bool,
}

/// Those of the whole line that is being looked at, in order.
pub fn opening_choices(game: &Game) -> Vec<Choice> {
    let mut choices = Vec::new();
    if game.position().rules().opening == Opening::Free {
        return choices;
    }
    let mut position = game.start();
    for played in (0..game.line_len()).filter_map(|step| game.move_at(step)) {
        let Some(seat) = position.stage().and(position.seat_to_act()) else { break };
        let side = position.side_of(seat);
        if position.play(played).is_ok() && played.on_board().is_none() && !played.is_draw_talk() {
            let is_swap = position.side_of(seat) != side;
            choices.push(Choice { after_moves: position.board_moves(), seat, played, is_swap });
        }
    }
    choices
}
