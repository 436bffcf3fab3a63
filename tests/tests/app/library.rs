use std::fs;

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use tempfile::tempdir;
use whole_app_tests::Window;

pub const WIN: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

pub fn add_profile(window: &mut Window, name: &str) {
    window.key(Key::F2);
    if !window.controller().profiles().people().is_empty() {
        window.key(Key::Tab);
        window.key(Key::Enter);
    }
    window.enter(name);
}

/// The label of the first button in My games that begins so.
fn first_button(window: &Window, start: &str) -> String {
    window.labels().into_iter().find(|label| label.starts_with(start)).expect(start)
}

#[test]
fn a_finished_game_is_listed_reopened_reviewed_saved_and_deleted() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.enter(WIN);
    window.expect("Well played!");
    window.press(Modifiers::COMMAND, Key::N);
    window.key(Key::Enter);
    assert_eq!(window.ply(), 0);

    window.menu(&["File", "My games"]);
    window.expect("Player 1 wins!");
    window.button(&first_button(&window, "Open: Player 1 against Player 2"));
    assert_eq!(window.ply(), 9);

    window.key(Key::F3);
    window.button(&first_button(&window, "Review: "));
    window.wait_until(|window| window.says("Look deeper"));
    window.button("Look deeper");
    window.wait_until(|window| window.says("This is the move that lost the game."));

    window.key(Key::F3);
    window.button(&first_button(&window, "Save as…: "));
    window.enter(home.path().join("kopi").to_str().unwrap());
    assert!(home.path().join("kopi.bondesjakk").exists());

    window.double_click(Role::Button, &first_button(&window, "Delete: "));
    window.expect("Every game that you play turns up here.");
    window.expect("Deleted: Player 1 against Player 2");
    window.press(Modifiers::COMMAND, Key::Z);
    window.button(&first_button(&window, "Delete: "));
    window.click(Role::RadioButton, "Deleted");
    window.button(&first_button(&window, "Bring back: "));
    window.click(Role::RadioButton, "Games");
    window.expect("Player 1 wins!");
}

#[test]
fn two_games_are_under_way_and_the_title_names_the_one_that_is_open() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    add_profile(&mut window, "Åse");
    window.play("h8");
    assert_eq!(window.0.state().title(), "Åse against Player 2 – Bondesjakk");
    window.press(Modifiers::COMMAND, Key::N);
    window.key(Key::Enter);
    window.play("a1 a2");
    window.key(Key::F3);
    let turns: Vec<_> = window
        .labels()
        .into_iter()
        .skip_while(|label| label != "Not finished")
        .filter(|label| label.ends_with("to move"))
        .collect();
    assert_eq!(turns, ["Åse to move", "Player 2 to move"]);
    let oldest =
        window.labels().into_iter().rfind(|label| label.starts_with("Carry on: ")).unwrap();
    window.button(&oldest);
    assert_eq!(window.ply(), 1);
}

#[test]
fn a_loss_gets_a_kind_word_a_rating_a_score_and_a_graph() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    add_profile(&mut window, "Åse");
    window.press(Modifiers::COMMAND, Key::K);
    window.click(Role::ComboBox, "Who plays as player 2");
    window.button("Dilly (level 2)");
    window.button("Apply");
    window.play("h8");
    window.wait_until(|window| window.ply() == 2);

    window.button("Resign");
    window.key(Key::Enter);
    assert_eq!(window.table().ending(), None);
    window.button("Resign");
    window.button("Resign");
    window.expect("Good try!");
    window.expect("Your rating is now 500.");

    window.key(Key::F3);
    window.click(Role::RadioButton, "Scores and rating");
    window.expect("Åse against Dilly (level 2)");
    window.expect("0 – 1");
    window.expect("Lowest 500, highest 620.");
}

#[test]
fn profiles_are_made_picked_renamed_and_deleted() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    add_profile(&mut window, "Ann");
    add_profile(&mut window, " ANN");
    window.expect("Somebody already has that name.");
    window.key(Key::Escape);
    add_profile(&mut window, "Bob'); DROP TABLE people;");
    window.button("Playing as Bob'); DROP TABLE people;");
    window.click(Role::RadioButton, "Ann");
    window.expect("Ann to move");

    window.key(Key::F2);
    window.button("Change Ann");
    window.click(Role::RadioButton, "pink");
    window.click(Role::TextInput, "Name");
    window.enter("e");
    drop(window);
    let mut window = Window::open(home.path());
    window.expect("Hello, Anne!");
    window.button("To the board");
    window.expect("Anne to move");
    assert_eq!(window.controller().profiles().chosen().unwrap().avatar.colour, 7);

    window.key(Key::F2);
    window.button("Change Anne");
    window.button("Delete");
    window.expect("Delete Anne?");
    window.button("Delete");
    window.button("Close");
    window.expect("Playing as Guest");
    assert_eq!(window.controller().profiles().people().len(), 1);
}

#[test]
fn a_damaged_library_is_named_once_and_play_goes_on() {
    let home = tempdir().unwrap();
    let path = home.path().join("library.sqlite");
    fs::write(&path, "not a database ".repeat(100)).unwrap();
    let mut window = Window::open(home.path());
    window.expect("A file from an earlier Bondesjakk could not be read");
    window.button("Close");
    window.enter(WIN);
    window.button("Rematch");

    assert_eq!(window.ply(), 0);
    assert_eq!(fs::read_to_string(&path).unwrap(), "not a database ".repeat(100));
}

#[test]
fn many_games_come_a_page_at_a_time() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    for _ in 0..11 {
        window.enter(WIN);
        window.press(Modifiers::COMMAND, Key::R);
    }
    window.key(Key::F3);
    window.button("Older");
    window.expect("2 of 2");
    window.button(&first_button(&window, "Delete: "));

    assert_eq!(window.labels().iter().filter(|label| label.starts_with("Open: ")).count(), 10);
}
