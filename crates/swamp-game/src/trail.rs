use crate::Game;
use crate::hop::Hop;
use crate::moves::Move;

/// The steps of this turn, or of the last one if there are none yet.
pub fn latest_hops(game: &Game) -> Vec<Hop> {
    let mut earlier = game.clone();
    if game.last_move() == Some(Move::EndTurn) {
        earlier.go_to(game.ply() - 1);
    }
    let mut steps: Vec<_> = earlier.history().rev().map_while(Move::step).collect();
    steps.reverse();
    earlier.go_to(earlier.ply() - steps.len());
    earlier.position().view().hops(&steps)
}
