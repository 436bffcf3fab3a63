//! What it costs to store a move in a huge tree, against an empty game: the time from the command
//! until the store has committed it, and the bytes that the process writes meanwhile. Linux only.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bondesjakk_core::Cell;
use controller::*;
use table::{Game, Table};
use whole_app_tests::{long_game, wide_tree};

const MOVES: i32 = 500;
const MOST_TIMES_AS_MUCH: f64 = 2.0;

struct Window {
    name: &'static str,
    controller: Controller,
    time: Duration,
    bytes: u64,
    _home: tempfile::TempDir,
}

fn main() {
    // Each leaves room for the moves under the limit of 1,000,000.
    let mut windows = [
        Window::open("an empty game", long_game(1000, 0, 1000, 1)),
        Window::open("a line of 999,000 moves", long_game(1_000_000, 999_000, 1000, 1)),
        Window::open("a tree of 999,001 moves", wide_tree(&[1, 1000, 998], false)),
    ];
    // By turns, so that all meet the same noise.
    for number in 0..MOVES {
        windows.iter_mut().for_each(|window| window.play(Cell::new(2 * number, 999)));
    }
    let (empty_time, empty_bytes) = (windows[0].time, windows[0].bytes);
    for Window { name, time, bytes, .. } in &windows {
        let ratios = [time.div_duration_f64(empty_time), *bytes as f64 / empty_bytes as f64];
        println!(
            "{name:<26} {:>6.2?} ({:.2}×) {:>6} bytes ({:.2}×)",
            *time / MOVES as u32,
            ratios[0],
            bytes / MOVES as u64,
            ratios[1]
        );
        assert!(ratios.iter().all(|&ratio| ratio < MOST_TIMES_AS_MUCH));
    }
}

impl Window {
    fn open(name: &'static str, game: bondesjakk_core::Game) -> Self {
        let (home, this_thread) = (tempfile::tempdir().unwrap(), std::thread::current());
        let options =
            Options { folders: Some(Folders::new(home.path(), home.path())), ..Options::default() };
        let controller = Controller::start(options, Arc::new(move || this_thread.unpark()));
        let mut window = Self { name, controller, time: Duration::ZERO, bytes: 0, _home: home };
        window.store(PlayCommand::New(Table::new(Game::from_marks(&game), []).into()));
        // The first backup is made when the store is first idle.
        std::thread::sleep(Duration::from_secs(3));
        window
    }

    fn play(&mut self, cell: Cell) {
        let (start, written, steps) =
            (Instant::now(), bytes_written(), self.controller.table().game().step());
        self.store(PlayCommand::Place(cell));
        self.time += start.elapsed();
        self.bytes += bytes_written() - written;
        assert_eq!(
            (self.controller.table().game().step(), self.controller.store_fault()),
            (steps + 1, None)
        );
    }

    fn store(&mut self, command: PlayCommand) {
        let ui = &mut Recorder::default();
        self.controller.handle(command, ui);
        while self.controller.is_busy() || self.controller.is_storing() {
            std::thread::park_timeout(Duration::from_millis(100));
            self.controller.poll(ui);
        }
    }
}

fn bytes_written() -> u64 {
    let counts = std::fs::read_to_string("/proc/self/io").unwrap();
    counts.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap().parse().unwrap()
}
