//! Diagrams, worksheets and the replay.

use std::fs;

use controller::ModeKind;
use egui::Key;
use egui::accesskit::Role;
use tempfile::{TempDir, tempdir};
use whole_app_tests::Window;

fn with_moves(moves: &str) -> (TempDir, Window) {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(moves);
    (home, window)
}

/// Answers the open file dialog, and gives the file as text.
fn save(window: &mut Window, home: &TempDir, name: &str) -> String {
    let path = home.path().join(name);
    window.enter(path.with_extension("").to_str().unwrap());
    window.expect(&format!("Exported as “{name}”."));
    String::from_utf8_lossy(&fs::read(path).unwrap()).into()
}

#[test]
fn a_diagram_is_exported_as_the_dialog_has_it_and_the_next_begins_alike() {
    let (home, mut window) = with_moves("h8 i9");
    window.0.ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    window.menu(&["File", "Export", "Diagram"]);
    window.find(Role::Image, "Preview of the diagram");
    window.click(Role::CheckBox, "Crop to the stones");
    window.click(Role::CheckBox, "Black and white");
    window.click(Role::TextInput, "Caption");
    window.write("Blåbær 黑");
    window.expect("characters that the file cannot hold (黑)");
    window.click(Role::RadioButton, "SVG");
    window.button("Export");
    let svg = save(&mut window, &home, "first.svg");
    assert!(svg.contains(">Blåbær 黑<") && !svg.contains(">a<") && !svg.contains("#e9c68b"));

    window.menu(&["File", "Export", "Diagram"]);
    window.button("Export");
    let svg = save(&mut window, &home, "second.svg");
    assert!(!svg.contains("Blåbær") && !svg.contains(">a<"));
}

#[test]
fn positions_are_collected_ordered_and_printed() {
    let (home, mut window) = with_moves("h8 a1 i8 a3 j8 a5");
    let add = |window: &mut Window| window.menu(&["Coach", "Add to worksheet"]);
    add(&mut window);
    for number in [2, 3] {
        window.key(Key::ArrowLeft);
        add(&mut window);
        add(&mut window);
        window.expect(&format!("It is problem {number} on the worksheet"));
    }
    window.menu(&["File", "Export", "Worksheet"]);
    window.wait_until(|window| window.says("Save as PDF"));
    window.expect("2. White to move");
    window.expect("Answer: j8 a5");
    window.button("Move problem 2 up");
    window.expect("1. White to move");
    window.button("Remove problem 3");
    assert!(!window.says("Answer: j8 a5"));
    window.button("Undo");
    window.expect("Answer: j8 a5");
    let solved = &window.controller().worksheet().problems()[1];
    assert_eq!(window.texts().worksheet_problem(solved).answer.len(), 3);

    window.click(Role::TextInput, "Title");
    window.write("Tuesday");
    window.button("Save as PDF…");
    let pdf = save(&mut window, &home, "sheet.pdf");
    assert!(pdf.contains("/Count 2") && pdf.contains("(Tuesday)"));
}

#[test]
fn a_game_replays_by_itself_pauses_and_becomes_a_gif() {
    let (home, mut window) = with_moves("h8 a1 i8 a3 j8 a5 k8 a7");
    window.menu(&["Game", "Replay the game"]);
    window.wait_until(|window| window.says("Move 8 of 8"));

    window.click(Role::RadioButton, "4");
    window.button("Play");
    window.wait_until(|window| window.ply() == 2);
    window.button("Pause");
    window.0.run_steps(40);
    window.expect("Move 2 of 8");
    window.click(Role::RadioButton, "¼");
    window.button("Play");
    window.wait_until(|window| window.says("Move 8 of 8"));
    window.find(Role::Button, "Play");

    window.key(Key::Home);
    window.button("Export as a GIF…");
    window.button("Export");
    assert!(save(&mut window, &home, "replay.gif").starts_with("GIF89a"));
    window.button("End the replay");
    assert_eq!((window.controller().mode(), window.ply()), (ModeKind::Play, 8));
}
