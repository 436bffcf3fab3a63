//! The part of a game that a review looks at.

use bondesjakk_core::{Game, Mark};

use super::placement::{Placement, placements};

/// Of a longer game, only the last moves are reviewed.
pub const MAX_MOVES: usize = 1000;

pub struct ReviewedLine {
    /// The moves on the board, at their end.
    pub game: Game,
    /// The last [`MAX_MOVES`].
    pub placements: Vec<Placement>,
    /// How many come before those.
    pub skipped: usize,
    /// Who ends up with X, and who with O.
    pub seats: [usize; 2],
}

impl ReviewedLine {
    pub fn of(game: &club::Game) -> Self {
        let mut all = placements(game);
        let skipped = all.len().saturating_sub(MAX_MOVES);
        let mut game = game.clone();
        game.go_to(usize::MAX);
        Self {
            game: club::board_line(&game),
            placements: all.split_off(skipped),
            skipped,
            seats: Mark::ALL.map(|side| game.position().seat_of(side)),
        }
    }
}
