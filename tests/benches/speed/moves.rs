use std::hint::black_box;

use bondesjakk_core::{Move, Position};
use criterion::{BatchSize, Criterion, Throughput};
use whole_app_tests::long_game;

/// The same 200 moves on a small and a huge board.
pub fn measure(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("move and win check");
    for side in [15, 1_000_000] {
        let game = long_game(side, 200, 15, 1);
        let cells: Vec<_> = game.history().filter_map(Move::cell).collect();
        let play = |position: &mut Position| {
            cells.iter().try_for_each(|&cell| position.place(black_box(cell))).unwrap()
        };
        group.throughput(Throughput::Elements(cells.len() as u64));
        group.bench_function(format!("side {side}"), |bencher| {
            bencher.iter_batched_ref(
                || Position::new(game.position().setup()),
                play,
                BatchSize::SmallInput,
            );
        });
    }
}
