//! How the trainer's games begin and end.

use std::ops::RangeInclusive;

use bondesjakk_core::{BoardSize, Cell, Game, Move};
use bondesjakk_engine::lab;
use bondesjakk_engine::{Limits, Situation, Stop};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::contestant::Contestant;

/// A game this long is called a draw.
pub const MAX_PLIES: usize = 160;
const TRIES_A_MARK: usize = 20;

/// Each game has a stream of its own, so that threads do not change the result.
pub fn generator(seed: u64, game: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game as u64);
    rng
}

/// How the marks of an opening are strewn.
pub struct Strewing {
    marks: RangeInclusive<usize>,
    /// How far from their middle they may lie.
    spread: RangeInclusive<i32>,
}

impl Strewing {
    /// A few marks near each other, as a game begins.
    pub const OPENING: Self = Self { marks: 2..=8, spread: 2..=5 };
    /// Many, in shapes that no game would lead to. Composed problems and set-ups are like that.
    pub const COMPOSITION: Self = Self { marks: 10..=28, spread: 3..=6 };
}

/// Marks anywhere on the board, that `judge` scores within `margin` of even.
pub fn opening(
    rng: &mut ChaCha8Rng,
    judge: &Contestant,
    size: BoardSize,
    strewing: Strewing,
    nodes: u64,
    margin: i32,
) -> Game {
    let mut engine = judge.engine(0);
    let last = size.region().max.x;
    loop {
        let middle = Cell::new(rng.random_range(1..last), rng.random_range(1..last));
        let spread = rng.random_range(strewing.spread.clone());
        let plies = rng.random_range(strewing.marks.clone());
        let mut game = judge.variant.empty_game(size);
        // A crowded corner may have no legal square left.
        for _ in 0..TRIES_A_MARK * plies {
            let [x, y] = [middle.x, middle.y].map(|at| at + rng.random_range(-spread..=spread));
            if game.play(Move::Place(Cell::new(x, y))).is_ok() && game.ply() == plies {
                break;
            }
        }
        let mut is_even = |nodes| {
            let analysis =
                engine.search(&Situation::from(&game), Limits::nodes(nodes), &Stop::new());
            analysis.variations.first().is_some_and(|best| lab::points(best.score).abs() <= margin)
        };
        if game.position().outcome().is_none() && is_even(nodes / 10) && is_even(nodes) {
            return game;
        }
    }
}
