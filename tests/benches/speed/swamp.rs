use criterion::Criterion;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use swamp_board::{Board, Players};
use swamp_game::{Game, Level, Race, RaceRules, Rolls};

pub fn measure(criterion: &mut Criterion) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    criterion.bench_function("swamp/deal", |bencher| bencher.iter(|| Board::deal(&mut rng)));
    for rules in RaceRules::ALL {
        let race = Race::with_rules(Board::numbered(7), Players::Three, Rolls::new(1), rules);
        let mut game = Game::new(race);
        while game.position().view().round() < 6 {
            for played in Level::Medium.plan(game.position().view(), &mut rng) {
                game.play(played).unwrap();
            }
        }
        let view = game.position().view();
        criterion.bench_function(&format!("swamp/hard turn, {}", rules.key()), |bencher| {
            bencher.iter(|| Level::Hard.plan(view, &mut rng))
        });
        // What a frame works out while a person chooses.
        criterion.bench_function(&format!("swamp/guide, {}", rules.key()), |bencher| {
            bencher.iter(|| (view.all_routes(), view.best_route(&view.pieces(view.seat()))))
        });
    }
}
