//! Marks for the pro and swap openings.

use bondesjakk_core::{Cell, Game, Mark, Position, Region};
use bondesjakk_engine::{Engine, Stop};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::estimate::{Estimator, after, cheapest, imbalance};

const CANDIDATES: usize = 32;
const QUICK_NODES: u64 = 4000;
pub const CAREFUL_NODES: u64 = 180_000;
/// Marks further out than this leave little to play about.
const SWAP_REACH: i32 = 5;

/// The expected result for the side to move.
pub fn chance(engine: &mut Engine, game: &Game, stop: &Stop) -> f32 {
    let for_x = Estimator { engine, stop }.chance(game.position(), CAREFUL_NODES);
    if game.position().to_move() == Mark::X { for_x } else { 1.0 - for_x }
}

/// A mark that leaves the game as even as it can, since the other player picks a side.
pub fn even_mark(engine: &mut Engine, game: &Game, stop: &Stop) -> Option<Cell> {
    even(&mut Estimator { engine, stop }, game.position(), &mut rand::rng())
}

/// The best mark that is just `distance` squares from the centre.
pub fn distant_mark(engine: &mut Engine, game: &Game, distance: i32, stop: &Stop) -> Option<Cell> {
    distant(&mut Estimator { engine, stop }, game.position(), distance)
}

pub fn free_within(position: &Position, distance: i32) -> impl Iterator<Item = Cell> {
    let centre = position.setup().size().centre();
    let zone = Region { min: centre, max: centre }.grown(distance);
    zone.cells().filter(|&cell| position.check(cell).is_ok())
}

pub fn even(estimator: &mut Estimator, position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let count = if position.board().is_empty() { 1 } else { CANDIDATES };
    let cells = free_within(position, SWAP_REACH).sample(rng, count);
    cheapest(cells, |&cell| imbalance(quick_chance(estimator, position, cell)))
}

pub fn distant(estimator: &mut Estimator, position: &Position, distance: i32) -> Option<Cell> {
    let nearer: Vec<_> = free_within(position, distance - 1).collect();
    let ring = free_within(position, distance).filter(|cell| !nearer.contains(cell));
    cheapest(ring, |&cell| {
        let for_x = quick_chance(estimator, position, cell);
        if position.to_move() == Mark::X { -for_x } else { for_x }
    })
}

fn quick_chance(estimator: &mut Estimator, position: &Position, cell: Cell) -> f32 {
    after(position, cell).map_or(0.5, |next| estimator.chance(&next, QUICK_NODES))
}
