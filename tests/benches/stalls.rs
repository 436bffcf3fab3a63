//! The longest frame while the app does something large. Criterion gives means, and here the worst
//! counts, so this is a program of its own.

use std::path::Path;
use std::time::Duration;

use bondesjakk::Launch;
use controller::Folders;
use egui::{Event, Key, Modifiers};
use table::{Game, Table};
use whole_app_tests::{Frames, key_press, long_game, wide_tree};

const LIMIT: Duration = Duration::from_millis(50);

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let games = [
        ("a line of 999,000 moves", long_game(1_000_000, 999_000, 1000, 1)),
        (
            "511,111 moves in 400,000 lines, each move with a comment",
            wide_tree(&[1, 10, 10, 10, 10, 10, 4], true),
        ),
        ("100,000 sibling variations", wide_tree(&[100_000], false)),
    ];
    let mut longest = Duration::ZERO;
    for (index, (name, game)) in games.into_iter().enumerate() {
        println!("{name}");
        let path = folder.join(format!("{index}.bondesjakk"));
        save_file::save(&Table::new(Game::from_marks(&game), []), &path).unwrap();
        longest = longest.max(session(&folder.join(format!("home {index}")), &path));
    }
    assert!(longest <= LIMIT, "a frame took {longest:?}");
}

/// Gives the longest frame of all.
fn session(home: &Path, file: &Path) -> Duration {
    let launch = Launch {
        folders: Some(Folders::new(home, home)),
        language: Some(locale::Language::English),
        ..Launch::default()
    };
    let mut frames = Frames::launch(launch);
    let key = |key| vec![key_press(Modifiers::NONE, key)];
    let command = |key| vec![key_press(Modifiers::COMMAND, key)];
    let typed = |text: String| vec![Event::Text(text), key_press(Modifiers::NONE, Key::Enter)];
    let mut longest = Duration::ZERO;
    let mut measure = |frames: &mut Frames, name: &str, inputs: Vec<Vec<Event>>| {
        let worst = frames.longest_frame(inputs);
        println!("    {name:<28} {:>5.1} ms", worst.as_secs_f64() * 1000.0);
        longest = longest.max(worst);
    };

    frames.drop_file(file);
    measure(&mut frames, "Open", vec![vec![]]);
    let step = |frames: &Frames| frames.controller().table().game().step();
    let opened_at = step(&frames);
    assert!(opened_at > 0);

    let moves = "acegi".chars().map(|column| typed(format!("{column}1000")));
    measure(&mut frames, "Five moves at once", moves.collect());
    assert_eq!(step(&frames), opened_at + 5);
    measure(&mut frames, "Undo", vec![command(Key::Z); 5]);
    assert_eq!(step(&frames), opened_at);
    measure(&mut frames, "Save", vec![command(Key::S)]);
    assert!(!frames.controller().has_unsaved_changes());

    measure(&mut frames, "Analysis", vec![key(Key::F6)]);
    let is_one_line = opened_at > 1000;
    let revision = frames.controller().revision();
    measure(&mut frames, "F9", vec![key(Key::F9); 20]);
    assert!(frames.controller().revision() >= revision + 20 || is_one_line);
    frames.focus_comment();
    measure(&mut frames, "20 keys in a comment", vec![vec![Event::Text("x".into())]; 20]);
    assert!(frames.controller().table().game().comment().unwrap().contains(&"x".repeat(20)));

    measure(&mut frames, "My games", vec![key(Key::F3)]);
    assert_eq!(frames.controller().game_page().unwrap().count, 1);
    frames.build(key(Key::Escape));
    measure(
        &mut frames,
        "New game",
        vec![command(Key::N), vec![], vec![], vec![], key(Key::Enter)],
    );
    assert_eq!(step(&frames), 0);
    longest
}
