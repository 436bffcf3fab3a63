//! Books of problems, and every solution.

use std::fs;

use controller::paper::SheetAnswer;
use controller::{Attempt, ModeKind};
use egui::Key;
use egui::accesskit::Role;
use locale::Language;
use tempfile::{TempDir, tempdir};
use whole_app_tests::Window;

const BOOK: &str = r#"{
    "defaultSettings": { "title": "Tuesday", "side": 1, "rule": 0, "size": 15 },
    "puzzles": [
        { "mode": 32, "blackStones": "H8I8J8", "whiteStones": "A1A3A5" },
        { "mode": 32, "blackStones": "H8Z9" },
        { "mode": 199, "rule": 2, "blackStones": "H8I8J9J10", "whiteStones": "A1A3A5A7" },
        { "mode": 250, "blackStones": "H8", "whiteStones": "A1" },
        { "mode": 163, "blackStones": "F8G8H9H10", "whiteStones": "A1O1A15O15" }
    ]
}"#;

fn with_book() -> (TempDir, Window) {
    let home = tempdir().unwrap();
    let path = home.path().join("book.json");
    fs::write(&path, BOOK).unwrap();
    let mut window = Window::open(home.path());
    window.menu(&["File", "Open…"]);
    window.enter(path.to_str().unwrap());
    (home, window)
}

/// Clicks a row of a list by the start of its label.
#[track_caller]
fn pick(window: &mut Window, start: &str) {
    let label = window.labels().into_iter().find(|label| label.starts_with(start));
    window.click(Role::ListItem, &label.unwrap_or_else(|| panic!("{:#?}", window.labels())));
}

fn play(window: &mut Window, square: &str) {
    window.cell(square);
    window.wait_until(|window| !window.controller().is_thinking());
}

fn play_hints_until_solved(window: &mut Window) {
    while window.controller().attempt() != Some(Attempt::Solved) {
        window.button("Hint");
        window.wait_until(|window| !window.controller().is_thinking());
        let cell = window.controller().hint().unwrap().square().unwrap();
        play(window, &bondesjakk_core::cell_name(cell, Default::default()));
    }
}

#[test]
fn a_book_is_solved_with_replies_and_verdicts_and_the_progress_lasts() {
    let (home, mut window) = with_book();
    window.expect("0 of 3 solved · 2 that cannot be judged");
    window.expect("2. Cannot be read. “Z9” is not a square of the board.");
    window.button("Solve the next");
    assert_eq!(window.0.state().title(), "Tuesday – Bondesjakk");
    play(&mut window, "h10");
    window.expect("That does not make a four.");
    assert_eq!(window.ply(), 0);
    play(&mut window, "k8");
    assert_eq!(window.ply(), 2);
    window.expect("Yes! Go on!");
    play_hints_until_solved(&mut window);
    window.expect("Problem 1 of 5 · Solved with help");

    window.key(Key::Enter);
    window.expect("Mark every square that is forbidden.");
    window.play("j8");
    window.button("Check the answer");
    window.expect("Problem 3 of 5 · Solved");
    assert_eq!(window.ply(), 0);
    drop(window);

    let mut window = Window::open(home.path());
    window.menu(&["Coach", "Books of problems"]);
    window.click(Role::ListItem, "Tuesday. 2 of 3 solved");
    window.find(Role::ListItem, "1. Win by fours (VCF). Cross to move · Solved with help");
    window.button("Solve the next");
    window.expect("Make five in a row within 3 moves.");
    window.button("Back to the game");
    assert_eq!(window.controller().mode(), ModeKind::Play);
}

#[test]
fn wrong_squares_are_counted_and_an_unknown_kind_is_named_and_not_played() {
    let (_home, mut window) = with_book();
    pick(&mut window, "3. Find the squares");
    window.play("b2 c3 b2");
    window.expect("Marked: c3");
    window.button("Check the answer");
    window.expect("Wrong squares: 1. Missing squares: 1.");
    window.button("Show the answer");
    window.button("Check the answer");
    window.expect("Solved with help");

    window.button("Next problem");
    window.expect("Unknown kind (250)");
    window.expect("cannot judge this kind of problem");
    window.play("h9");
    assert!(window.ply() == 0 && !window.controller().takes_moves());
}

#[test]
fn every_solution_is_listed_for_a_problem_and_for_a_position_in_analysis() {
    let (_home, mut window) = with_book();
    pick(&mut window, "1. Win by fours");
    window.button("Every solution");
    window.wait_until(|window| !window.says("Trying every first move"));
    window.expect("2 first moves win:");
    window.button("Close the solutions");
    window.expect("Problem 1 of 5 · Tried");

    window.button("Next problem");
    window.button("All problems");
    pick(&mut window, "5. Win in 3");
    window.button("Every solution");
    window.wait_until(|window| window.says("One first move wins:"));
    pick(&mut window, "h8. h8 ");
    window.button("Close the solutions");

    window.button("Back to the game");
    window.play("h8 a1 i8 a3 j8 a5");
    window.menu(&["Coach", "Every solution"]);
    window.click(Role::RadioButton, "By fours");
    window.wait_until(|window| !window.says("Trying every first move"));
    pick(&mut window, "k8. k8 ");
    window.button("Add the line to the game");
    assert_eq!((window.controller().mode(), window.ply()), (ModeKind::Study, 9));
    assert!(window.controller().solutions().is_none());
}

#[test]
fn chosen_problems_go_on_a_worksheet_with_their_answers() {
    let (_home, mut window) = with_book();
    window.click(Role::CheckBox, "Choose all for a worksheet");
    window.click(Role::CheckBox, "Choose problem 5 for a worksheet");
    window.button("Add 3 to the worksheet");
    window.wait_until(|window| window.says("Save as PDF"));
    window.expect("1. Black to move: Win by fours (VCF)");
    let answers: Vec<_> =
        window.controller().worksheet().problems().iter().map(|p| &p.answer).collect();
    assert!(
        matches!(answers[..], [SheetAnswer::Line(line), SheetAnswer::Squares(squares), SheetAnswer::NotFound]
            if line.len() == 3 && squares.len() == 1),
        "{answers:?}"
    );
}

#[test]
fn a_book_is_added_from_sgf_and_removed_and_a_bad_file_is_named() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.menu(&["Coach", "Books of problems"]);
    let add = |window: &mut Window, name: &str, text: &str| {
        fs::write(home.path().join(name), text).unwrap();
        window.button("Add a book…");
        window.enter(home.path().join(name).to_str().unwrap());
    };
    add(&mut window, "cut.json", &BOOK[..100]);
    window.expect("Could not open “cut.json”");
    window.expect("its end is missing");
    window.button("Close");
    add(&mut window, "club.sgf", "(;AB[hh][ih][jh]AW[aa];B[kh])(;AB[cc]AW[hh][ih][jh]PL[W])");
    window.find(Role::ListItem, "2. Find the win. Nought to move");
    window.button("All books");
    window.button("Remove “club”");
    window.button("Remove");
    window.expect("There are no books here yet.");
}

#[test]
fn nothing_is_cut_off_in_a_small_window() {
    for language in Language::ALL {
        let home = tempdir().unwrap();
        fs::write(home.path().join("book.json"), BOOK).unwrap();
        let mut window = Window::start(home.path(), Some(language), [640.0, 480.0]);
        let texts = locale::Texts::new(language);
        let check = |window: &Window| assert_eq!(window.clipped_texts(), [""; 0], "{language:?}");
        window.drop_file(&home.path().join("book.json"));
        check(&window);
        window.button(&texts.books_solve_next());
        check(&window);
        window.menu(&[&texts.menu_coach(), &texts.worksheet_add()]);
        window.menu(&[&texts.menu_coach(), &texts.every_solution()]);
        check(&window);
        for dialog in [texts.worksheet_menu(), texts.diagram_menu()] {
            window.menu(&[&texts.menu_file(), &texts.menu_export(), &dialog]);
            check(&window);
            window.key(Key::Escape);
        }
    }
}
