//! Opening, studying and starting with a RenLib library of ten million positions, and one of a
//! tenth of that. Numbers as arguments choose other sizes.

use std::path::Path;
use std::time::{Duration, Instant};

use bondesjakk::Launch;
use bondesjakk_core::{BoardSize, Cell, Move, Position, Rule, Setup, cell_name};
use controller::Folders;
use egui::{Event, Key, Modifiers};
use game_record::Position as _;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use whole_app_tests::{Frames, key_press};

const LONGEST_FRAME: Duration = Duration::from_millis(50);
const LONGEST_OPENING: Duration = Duration::from_secs(10);
const MOST_MEGABYTES: u64 = 1000;

fn main() {
    let asked: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let is_usual = asked.is_empty();
    for moves in if is_usual { vec![1_000_000, 10_000_000] } else { asked } {
        let folder = tempfile::tempdir().unwrap();
        let (home, file) = (folder.path().join("home"), folder.path().join("large.lib"));
        std::fs::write(&file, library(moves)).unwrap();
        println!("{moves} moves, each with a label");
        let (opening, megabytes, frame) = study(&home, &file, moves);
        start_again(&home, &folder.path().join("empty home"));
        let meets_targets =
            opening < LONGEST_OPENING && megabytes < MOST_MEGABYTES && frame <= LONGEST_FRAME;
        assert!(meets_targets || !is_usual);
    }
}

fn launch(home: &Path) -> Frames {
    let folders = Some(Folders::new(home, home));
    Frames::launch(Launch {
        folders,
        language: Some(locale::Language::English),
        ..Launch::default()
    })
}

/// Gives the time to open the file, the most memory, and the longest frame.
fn study(home: &Path, file: &Path, moves: usize) -> (Duration, u64, Duration) {
    let mut frames = launch(home);
    frames.longest_frame(Vec::new());
    println!("    {:<24} {} MB", "Most memory before", most_megabytes());
    frames.drop_file(file);
    let (since, mut longest) = (Instant::now(), Duration::ZERO);
    while frames.controller().table().game().tree_len() != moves {
        assert!(since.elapsed() < 30 * LONGEST_OPENING, "it never opened");
        longest = longest.max(frames.timed_frame(Vec::new()));
    }
    let opening = since.elapsed();
    println!("    {:<24} {opening:.2?}, longest frame {longest:.1?}", "Opening");
    println!("    {:<24} {} MB", "Most memory so far", most_megabytes());

    let key = |key| vec![key_press(Modifiers::NONE, key)];
    let typed = |text| vec![Event::Text(text), key_press(Modifiers::NONE, Key::Enter)];
    let mut measure = |frames: &mut Frames, name: &str, inputs| {
        let worst = frames.longest_frame(inputs);
        println!("    {name:<24} longest frame {worst:.1?}");
        longest = longest.max(worst);
    };
    measure(&mut frames, "Storing it", Vec::new());
    measure(&mut frames, "Eight steps", vec![key(Key::ArrowRight); 8]);
    assert_eq!(frames.controller().table().game().step(), 8);
    let corner = (0..5).map(|row| typed(cell_name(Cell::new(0, 2 * row), BoardSize::default())));
    measure(&mut frames, "Five new moves", corner.collect());
    assert_eq!(frames.controller().table().game().tree_len(), moves + 5);
    frames.focus_comment();
    measure(&mut frames, "20 keys in a comment", vec![vec![Event::Text("x".into())]; 20]);
    assert_eq!(frames.controller().table().game().comment(), Some(&*"x".repeat(20)));
    let megabytes = most_megabytes();
    println!("    {:<24} {megabytes} MB", "Most memory so far");
    (opening, megabytes, longest)
}

fn start_again(home: &Path, empty_home: &Path) {
    launch(empty_home).longest_frame(Vec::new());
    for (name, home) in [("Start, with no game", empty_home), ("Start, with the library", home)] {
        let since = Instant::now();
        let mut frames = launch(home);
        let first_frame = since.elapsed();
        while frames.controller().is_busy() {
            frames.timed_frame(Vec::new());
        }
        let moves = frames.controller().table().game().tree_len();
        println!(
            "    {name:<24} first frame {first_frame:.1?}, {moves} moves after {:.2?}",
            since.elapsed()
        );
    }
}

/// 0 where the system does not say.
fn most_megabytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().trim_end_matches(" kB").parse::<u64>().ok()
    });
    kibibytes.unwrap_or(0) * 1024 / 1_000_000
}

/// Legal renju moves round the centre, with up to four alternatives to each.
fn library(moves: usize) -> Vec<u8> {
    let mut bytes = b"\xffRenLib\xff\x03\x04".to_vec();
    bytes.resize(20, 0xff);
    let mut position = Position::new(Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap());
    add_moves(&mut bytes, &mut position, moves, &mut ChaCha8Rng::seed_from_u64(1));
    bytes
}

fn add_moves(bytes: &mut Vec<u8>, position: &mut Position, mut count: usize, rng: &mut ChaCha8Rng) {
    let mut squares: Vec<_> =
        (0..81).map(|index| Cell::new(3 + index % 9, 3 + index / 9)).collect();
    let mut siblings = rng.random_range(1..=4).min(count);
    for &cell in squares.partial_shuffle(rng, 40).0.iter() {
        if siblings == 0 || position.place(cell).is_err() {
            continue;
        }
        if position.outcome().is_none() {
            let share = count / siblings;
            (count, siblings) = (count - share, siblings - 1);
            let flags = 1 | if siblings > 0 { 0x80 } else { 0 } | if share == 1 { 0x40 } else { 0 };
            bytes.extend([(16 * (14 - cell.y) + cell.x + 1) as u8, flags, 0, 1, b'a', 0]);
            if share > 1 {
                add_moves(bytes, position, share - 1, rng);
            }
        }
        position.take_back(Move::Place(cell));
    }
    assert_eq!(siblings, 0);
}
