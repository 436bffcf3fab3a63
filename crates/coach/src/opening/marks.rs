//! The computer's part in the club openings.

use bondesjakk_core::{Cell, Game, Move, Region};
use bondesjakk_engine::{Engine, Limits, Stop};
use rand::seq::IteratorRandom;

const CANDIDATES: usize = 32;
const QUICK_NODES: u64 = 6000;
const CAREFUL_NODES: u64 = 300_000;

/// The expected result for the side to move.
pub fn chance(engine: &mut Engine, game: &Game, stop: &Stop) -> f32 {
    estimate(engine, game, CAREFUL_NODES, stop)
}

fn estimate(engine: &mut Engine, game: &Game, nodes: u64, stop: &Stop) -> f32 {
    let analysis = engine.analyse(&game.into(), Limits::nodes(nodes), 1, stop, |_| {});
    analysis.variations.first().map_or(0.5, |best| best.score.chance())
}

fn free_within(game: &Game, distance: i32) -> impl Iterator<Item = Cell> {
    let centre = game.position().setup().size().centre();
    Region { min: centre, max: centre }
        .grown(distance)
        .cells()
        .filter(|&cell| game.position().check(cell).is_ok())
}

/// The cell after which the opponent's chances give the least `cost`.
fn cheapest(
    engine: &mut Engine,
    game: &Game,
    cells: Vec<Cell>,
    cost: fn(f32) -> f32,
    stop: &Stop,
) -> Option<Cell> {
    let costed = cells.into_iter().filter_map(|cell| {
        let mut game = game.clone();
        game.play(Move::Place(cell)).ok()?;
        Some((cell, cost(estimate(engine, &game, QUICK_NODES, stop))))
    });
    costed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

/// A mark that leaves the game as even as it can, since the other player picks a side.
pub fn even_mark(engine: &mut Engine, game: &Game, stop: &Stop) -> Option<Cell> {
    let count = if game.ply() == 0 { 1 } else { CANDIDATES };
    let cells = free_within(game, 5).sample(&mut rand::rng(), count);
    cheapest(engine, game, cells, |chance| (chance - 0.5).abs(), stop)
}

/// The best mark that is just `distance` squares from the centre.
pub fn distant_mark(engine: &mut Engine, game: &Game, distance: i32, stop: &Stop) -> Option<Cell> {
    let nearer: Vec<_> = free_within(game, distance - 1).collect();
    cheapest(
        engine,
        game,
        free_within(game, distance).filter(|cell| !nearer.contains(cell)).collect(),
        |chance| chance,
        stop,
    )
}
