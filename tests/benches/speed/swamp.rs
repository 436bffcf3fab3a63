use criterion::Criterion;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use swamp_board::{Board, Players};
use swamp_game::{Game, Level, Race, Rolls};

pub fn measure(criterion: &mut Criterion) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    criterion.bench_function("swamp/deal", |bencher| bencher.iter(|| Board::deal(&mut rng)));
    let mut game = Game::new(Race::new(Board::numbered(7), Players::Three, Rolls::new(1)));
    while game.position().view().round() < 6 {
        for played in Level::Medium.plan(game.position().view(), &mut rng) {
            game.play(played).unwrap();
        }
    }
    criterion.bench_function("swamp/hard turn", |bencher| {
        bencher.iter(|| Level::Hard.plan(game.position().view(), &mut rng))
    });
}
