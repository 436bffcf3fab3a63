//! How the trainer's games begin and end.

use bondesjakk_core::{BoardSize, Cell, Game, Move};
use bondesjakk_engine::lab;
use bondesjakk_engine::{Limits, Situation, Stop};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::contestant::Contestant;

/// A game this long is called a draw.
pub const MAX_PLIES: usize = 160;

/// Each game has a stream of its own, so that threads do not change the result.
pub fn generator(seed: u64, game: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game as u64);
    rng
}

/// A few marks near each other, anywhere on the board, that `judge` scores within `margin` of even.
pub fn opening(
    rng: &mut ChaCha8Rng,
    judge: &Contestant,
    size: BoardSize,
    nodes: u64,
    margin: i32,
) -> Game {
    let mut engine = judge.engine(0);
    let last = size.region().max.x;
    loop {
        let (middle, spread) = (
            Cell::new(rng.random_range(1..last), rng.random_range(1..last)),
            rng.random_range(2..=5),
        );
        let (mut game, plies) = (judge.variant.empty_game(size), rng.random_range(2..=8));
        while game.ply() < plies {
            let [x, y] = [middle.x, middle.y].map(|at| at + rng.random_range(-spread..=spread));
            let _ = game.play(Move::Place(Cell::new(x, y)));
        }
        let mut is_even = |nodes| {
            let analysis =
                engine.search(&Situation::from(&game), Limits::nodes(nodes), &Stop::new());
            analysis.variations.first().is_some_and(|best| lab::points(best.score).abs() <= margin)
        };
        if is_even(nodes / 10) && is_even(nodes) {
            return game;
        }
    }
}
