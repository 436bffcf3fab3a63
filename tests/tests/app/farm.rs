//! The animals as opponents: their words, the result cards and the ladder.

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use table::Control;
use tempfile::tempdir;
use whole_app_tests::Window;

pub fn play_against(window: &mut Window, animal: &str) {
    window.button("Against the computer");
    window.button_beginning(animal);
}

/// Lets an animal take over O after moves that were typed for both sides.
fn hand_over(window: &mut Window, moves: &str, animal: &str) {
    window.enter(moves);
    window.press(Modifiers::COMMAND, Key::K);
    window.click(Role::ComboBox, "Who plays as player 2");
    window.button(animal);
    window.button("Apply");
}

fn resign(window: &mut Window) {
    window.play("h8");
    window.wait_until(|window| window.ply() == 2);
    window.button("Resign");
    window.button("Resign");
}

#[test]
fn an_animal_greets_and_remarks_on_a_three_unless_that_is_turned_off() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    play_against(&mut window, "Woolly");
    window.expect("Woolly says: Baa! How nice to see you.");
    window.menu(&["View", "The animals talk"]);
    assert!(!window.says("says:"));

    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    hand_over(&mut window, "h8 a1 i8 a15", "Pip (level 1)");
    window.find(Role::Cell, "j8, empty").click();
    window.0.run_steps(4);
    window.expect("Pip says: What a fine three!");
}

#[test]
fn the_farmer_stands_last_on_the_ladder_and_says_that_it_is_not_rated() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.button("Against the computer");
    window.expect("These games are not rated.");
    window.button_beginning("The farmer");
    assert_eq!(window.table().players()[1].control, Control::FARMER);
    window.expect("Farmer says: Welcome to the farm!");
    window.expect("Full strength");
}

#[test]
fn the_status_names_the_animal_that_has_a_draw_to_answer() {
    let home = tempdir().unwrap();
    // With a clock the game opens paused, so the answer cannot come too soon.
    let saved = r#"Bondesjakk(
        version: 3,
        game: FiveInARow(size: Square(15), rule: Renju, length: 5),
        players: [
            (name: "", number: 1, milliseconds: 600000),
            (name: "", number: 2, milliseconds: 600000, level: 2),
        ],
        clock: (seconds: 600, increment: 5),
        moves: ["h8 g9 x-offers-draw"],
    )"#;
    let path = home.path().join("offer.bondesjakk");
    std::fs::write(&path, saved).unwrap();
    let mut window = Window::open(home.path());
    window.drop_file(&path);
    window.expect("Dilly is paused");
}

#[test]
fn a_person_who_plays_an_animal_gets_no_note_about_their_own_choice() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.new_game_with_more();
    window.find(Role::RadioButton, "Swap2").click_accesskit();
    window.settle();
    window.key(Key::Enter);
    window.play("h8 h9 c3");
    window.press(Modifiers::COMMAND, Key::K);
    window.click(Role::ComboBox, "Who plays as player 1");
    window.button("Dilly (level 2)");
    window.button("Apply");
    window.button("Play nought");
    // A screen reader still hears it, with the status.
    window.expect("Player 2 chose the second side. Your turn");
    assert!(!window.labels().contains(&"Player 2 chose the second side.".into()));
}

#[test]
fn a_win_offers_the_next_animal_and_puts_a_medal_on_the_ladder() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    hand_over(&mut window, "h8 a1 i8 a3 j8 a5 k8 a7", "Dilly (level 2)");
    window.play("l8");
    for prize in ["You won!", "A silver medal!", "First win"] {
        window.expect(prize);
    }
    window.button("Play Woolly");
    assert_eq!(window.table().players()[1].control, Control::Computer(3));
    assert!(window.ply() == 0 && window.controller().takes_moves());
    drop(window);

    let window = Window::open(home.path());
    window.expect("Dilly, duck, level 2. Silver: you have won with help");
    window.expect("Next opponent: Play Woolly");
}

#[test]
fn a_loss_never_offers_a_harder_animal() {
    for (animal, offer, next) in
        [("Pip", "Play Pip again", "Play Pip"), ("Truffle", "Play Woolly", "Play Woolly")]
    {
        let home = tempdir().unwrap();
        let mut window = Window::open(home.path());
        play_against(&mut window, animal);
        resign(&mut window);
        window.expect("Good try!");
        window.expect("Your rating is now");
        window.find(Role::Button, offer);
        window.button("Home");
        window.expect(&format!("Next opponent: {next}"));
    }
}

#[test]
fn a_win_on_the_second_try_counts_as_one_with_help() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    hand_over(&mut window, "h8 a1 i8 a3 j8 a5 k8 a7", "Pip (level 1)");
    window.button("Resign");
    window.button("Resign");
    window.button("Undo");
    window.play("l8");
    window.button("Home");
    window.expect("Pip, chick, level 1. Silver");
}

#[test]
fn the_simple_view_hides_the_moves_and_the_field() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8");
    assert!(window.says("Move 1: h8") && window.says("Type a move"));
    window.menu(&["View", "Simple view"]);
    assert!(!window.says("Move 1: h8") && !window.says("Type a move"));
    assert!(!window.controller().settings().shows_coordinates());
    window.enter("i9");
    assert!(!window.labels().iter().any(|label| label.contains("i9")));
}

#[test]
fn a_first_click_on_the_board_is_offered_an_animal() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8");
    window.button("Play Pip");
    window.wait_until(|window| window.ply() == 2);
    window.expect("Your turn");
}

#[test]
fn a_click_on_the_board_wakes_an_animal_that_waits() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    play_against(&mut window, "Pip");
    window.play("h8");
    window.wait_until(|window| window.ply() == 2);
    window.button_beginning("Move 1: h8");
    assert!(window.controller().is_paused() && window.ply() == 1);
    window.play("a1");
    window.wait_until(|window| window.ply() == 2);
}

#[test]
fn a_double_click_on_undo_after_the_end_undoes_once() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    hand_over(&mut window, "h8 a1 i8 a3 j8 a5 k8 a7", "Pip (level 1)");
    window.play("l8");
    window.double_click(Role::Button, "Undo");
    assert!(window.ply() == 8 && window.controller().takes_moves());
}

#[test]
fn the_review_of_a_win_leads_on_to_the_next_animal() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    hand_over(&mut window, "h8 a1 i8 a3 j8 a5 k8 a7", "Pip (level 1)");
    window.play("l8");
    window.button("Review");
    window.wait_until(|window| window.says("Play Dilly"));
    window.button("Play Dilly");
    assert_eq!((&window.table().players()[1].control, window.ply()), (&Control::Computer(2), 0));
}

#[test]
fn the_keyboard_reaches_the_result_card_and_the_submenus() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    hand_over(&mut window, "h8 a1 i8 a3 j8 a5 k8 a7", "Pip (level 1)");
    window.play("l8");
    window.key(Key::Enter);
    assert_eq!(window.ply(), 9);
    window.key(Key::Enter);
    assert_eq!((&window.table().players()[1].control, window.ply()), (&Control::Computer(2), 0));

    window.press(Modifiers::ALT, Key::V);
    window.key(Key::ArrowUp);
    window.key(Key::ArrowRight);
    window.expect("Follow the system");
}
