//! Races to look at, played from a seed.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use swamp_board::{Area, Board, Players};
use swamp_game::*;

pub fn spots() -> impl Iterator<Item = Spot> {
    Area::all().map(Spot::Area).chain([Spot::Bank, Spot::Home])
}

pub fn new_race(rules: RaceRules, players: Players, seed: u64) -> Game {
    Game::new(Race::with_rules(Board::numbered(seed), players, Rolls::new(seed), rules))
}

/// `look` sees the position before each move.
pub fn play_to_the_end(game: &mut Game, level: Level, mut look: impl FnMut(View)) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    while !game.position().view().is_over() {
        for played in level.plan(game.position().view(), &mut rng) {
            look(game.position().view());
            game.play(played).unwrap();
        }
    }
}

/// Every position with dice in a few races of each size.
pub fn each_position(rules: RaceRules, mut look: impl FnMut(View)) {
    for (players, seed) in Players::ALL.repeat(2).into_iter().zip(0..) {
        play_to_the_end(&mut new_race(rules, players, seed), Level::Easy, |view| {
            if view.is_under_way() {
                look(view);
            }
        });
    }
}
