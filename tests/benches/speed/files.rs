use criterion::Criterion;
use table::{Game, Table};
use whole_app_tests::long_game;

/// Through the disk, sync included.
pub fn measure(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.bondesjakk");
    let mut group = criterion.benchmark_group("file");
    group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
    for moves in [10_000, 100_000, 1_000_000] {
        let table = Table::new(Game::from_marks(&long_game(1_000_000, moves, 1000, 1)), []);
        save_file::save(&table, &path).unwrap();
        group.bench_function(format!("save {moves}"), |bencher| {
            bencher.iter(|| save_file::save(&table, &path).unwrap())
        });
        group.bench_function(format!("load {moves}"), |bencher| {
            bencher.iter(|| save_file::load(&path).unwrap())
        });
    }
}
