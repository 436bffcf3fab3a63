use bondesjakk::{App, Launch};
use bondesjakk_core::Game;
use controller::{AnyGame, Table, save};
use criterion::Criterion;
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use whole_app_tests::long_game;

/// The app without a screen. A frame is its layout and its triangles.
struct Frames {
    ctx: Context,
    app: App,
    frame: eframe::Frame,
}

impl Frames {
    fn showing(game: Game) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.bondesjakk");
        save::save(&Table::new(AnyGame::Five(game), []), &path).unwrap();
        let ctx = Context::default();
        let app = App::new(&ctx, Launch { file: Some(path), ..Launch::default() });
        let mut frames = Self { ctx, app, frame: eframe::Frame::_new_kittest() };
        frames.build(Vec::new());
        frames
    }

    fn pressing(mut self, key: Key) -> Self {
        self.build(vec![Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        }]);
        self
    }

    fn build(&mut self, events: Vec<Event>) -> usize {
        // At this size a whole 15×15 board has squares of 36 points, as a large board starts with.
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(870.0, 690.0)));
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let mut output =
            self.ctx.run_ui(input, |ui| eframe::App::ui(&mut self.app, ui, &mut self.frame));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }
}

pub fn measure(criterion: &mut Criterion) {
    let packed = || {
        let mut game = long_game(1_000_000, 100_000, 316, 1);
        // The view opens on the last move, so that is put in the midst of the marks.
        let cells: Vec<_> = game.history().collect();
        game = Game::new(bondesjakk_core::Position::new(game.position().setup()));
        for &played in cells[50_100..].iter().chain(&cells[..50_100]) {
            game.play(played).unwrap();
        }
        game
    };
    let scattered = long_game(1_000_000, 100_000, 316, 3000);
    let mut group = criterion.benchmark_group("frame");
    for (name, mut frames) in [
        ("full 15×15", Frames::showing(long_game(15, 224, 15, 1))),
        ("100000 marks", Frames::showing(packed())),
        ("100000 marks, all in view", Frames::showing(packed()).pressing(Key::F)),
        ("100000 marks, zoomed right out", Frames::showing(packed()).pressing(Key::Num0)),
        (
            "100000 scattered marks, zoomed right out",
            Frames::showing(scattered).pressing(Key::Num0),
        ),
    ] {
        group.bench_function(name, |bencher| bencher.iter(|| frames.build(Vec::new())));
    }
}
