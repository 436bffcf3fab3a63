use bondesjakk::Launch;
use criterion::Criterion;
use egui::{Key, Modifiers};
use table::{Game, Table};
use whole_app_tests::{Frames, key_press, long_game};

fn showing(game: bondesjakk_core::Game) -> Frames {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.bondesjakk");
    save_file::save(&Table::new(Game::from_marks(&game), []), &path).unwrap();
    Frames::launch(Launch { file: Some(path), ..Launch::default() })
}

fn showing_after(key: Key, game: bondesjakk_core::Game) -> Frames {
    let mut frames = showing(game);
    frames.build(vec![key_press(Modifiers::COMMAND, key)]);
    frames
}

pub fn measure(criterion: &mut Criterion) {
    let packed = || {
        let mut game = long_game(1_000_000, 100_000, 316, 1);
        // The view opens on the last move, so that is put in the midst of the marks.
        let cells: Vec<_> = game.history().collect();
        game = bondesjakk_core::Game::new(bondesjakk_core::Position::new(game.position().setup()));
        for &played in cells[50_100..].iter().chain(&cells[..50_100]) {
            game.play(played).unwrap();
        }
        game
    };
    let scattered = long_game(1_000_000, 100_000, 316, 3000);
    let mut group = criterion.benchmark_group("frame");
    for (name, mut frames) in [
        ("full 15×15", showing(long_game(15, 224, 15, 1))),
        ("100000 marks", showing(packed())),
        ("100000 marks, all in view", showing_after(Key::F, packed())),
        ("100000 marks, zoomed right out", showing_after(Key::Num0, packed())),
        ("100000 scattered marks, zoomed right out", showing_after(Key::Num0, scattered)),
    ] {
        group.bench_function(name, |bencher| bencher.iter(|| frames.build(Vec::new())));
    }
}
