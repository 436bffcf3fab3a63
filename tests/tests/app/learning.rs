use controller::{Attempt, ModeKind};
use egui::Key;
use egui::accesskit::Role;
use table::Act;
use tempfile::tempdir;
use whole_app_tests::Window;

use crate::library::add_profile;

fn play(window: &mut Window, square: &str) {
    window.play(square);
    window.wait_until(|window| !window.controller().is_thinking());
}

/// Through a screen reader, which needs no scrolling.
fn pick(window: &mut Window, row: &str) {
    window.find(Role::Button, row).click_accesskit();
    window.settle();
}

fn solve_by_hints(window: &mut Window) {
    while window.controller().attempt().unwrap() != Attempt::Solved {
        window.button("Hint");
        window.wait_until(|window| window.controller().hint().is_some());
        let Some(cell) = window.controller().hint().and_then(Act::square) else { panic!() };
        play(window, &bondesjakk_core::cell_name(cell, Default::default()));
    }
}

#[test]
fn learning_is_two_clicks_away_and_leads_on_and_is_remembered_for_each_profile() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.button("Learn");
    window.button("Start the first lesson");
    window.expect("Lesson 1 · Position 1 of 3");
    for square in ["h5", "f8", "c3"] {
        play(&mut window, square);
        window.expect("Solved!");
        window.button("Next");
    }
    window.expect("Fill the gap");
    play(&mut window, "f6");
    add_profile(&mut window, "Åse");
    drop(window);

    let mut window = Window::open(home.path());
    window.key(Key::F4);
    window.expect("Five, Done");
    window.expect("Fill the gap, 1 of 3");
    add_profile(&mut window, "Ola");
    window.expect("Start the first lesson");
}

#[test]
fn a_wrong_move_is_explained_and_taken_back_and_a_hint_says_why() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.key(Key::F4);
    window.button("The four");
    play(&mut window, "a1");
    window.expect("Not that one. Then your opponent makes five at h8.");
    window.find(Role::Cell, "a1, empty");
    window.button("Hint");
    window.wait_until(|window| window.says("Hint: h8. It stops your opponent from winning"));
    window.button("Back to the game");
    assert_eq!(window.controller().mode(), ModeKind::Play);
    assert!(!window.says("Hint: h8"));
}

#[test]
fn a_failed_puzzle_comes_back_after_three_others() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.key(Key::F4);
    pick(&mut window, "Win in 1");
    for number in 1..=4 {
        window.expect(&format!("Puzzle {number} of 50"));
        solve_by_hints(&mut window);
        window.button("Next");
    }
    window.expect("Puzzle 1 of 50");
    window.button("All puzzles");
    window.expect("Another try, 1");
}

#[test]
fn the_daily_puzzle_is_done_for_the_day() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.key(Key::F4);
    window.button("Today’s puzzle");
    let day = window.controller().task().unwrap().day.unwrap();
    solve_by_hints(&mut window);
    let progress = &window.controller().profiles().progress();
    assert!(progress.has_solved_daily(day) && !progress.has_solved_daily(day + 1));
}
