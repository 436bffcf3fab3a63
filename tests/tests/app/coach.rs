use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use tempfile::tempdir;
use whole_app_tests::Window;

fn idle(window: &mut Window) {
    window.wait_until(|window| !window.controller().is_thinking());
}

#[test]
fn one_click_reviews_a_game_and_try_again_plays_on() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.enter("h8 h9 i9 i8 j10 g10 k11 l12 g7");
    window.button("Review");
    window.button("Look deeper");
    window.wait_until(|window| window.says("This is the move that lost the game."));
    window.key(Key::Home);
    for _ in 0..6 {
        if !window.says("Player 1 had an open three on the diagonal; g7 or k11 blocks it.") {
            window.key(Key::F8);
        }
    }
    assert_eq!(window.ply(), 6);
    window.button("Try again");
    window.play("k11");
    window.expect("Player 1 to move");
    assert!(window.table().game().marks().unwrap().is_in_variation());
}

#[test]
fn a_variation_is_played_commented_promoted_and_deleted() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 i9");
    window.menu(&["Coach", "Analysis and variations"]);
    window.wait_until(|window| window.says("Depth "));
    window.click(Role::CheckBox, "Show the best moves");
    assert!(!window.controller().is_thinking());
    window.click(Role::TreeItem, "Move 1: h8");
    window.play("a1");
    window.click(Role::MultilineTextInput, "Comment");
    window.write("for ] langt");
    window.button("Make main line");
    window.click(Role::TreeItem, "Move 2: i9");
    window.button("Delete");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.table().game().history_words(), ["h8", "i9"]);
    window.button("Delete");
    window.button("Bring back the deleted line");
    window.double_click(Role::Button, "Delete");
    window.button("Redo");
    assert_eq!(
        (window.table().game().comment(), window.table().game().marks().unwrap().record().len()),
        (Some("for ] langt"), 2)
    );
}

#[test]
fn a_set_up_position_shows_its_threats_and_survives_a_restart() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.menu(&["Coach", "Set up a position"]);
    window.play("h8 i8 j8 a1 a1");
    window.click(Role::RadioButton, "Nought");
    window.button("Play from here");
    window.menu(&["Coach", "Show threats"]);
    drop(window);
    let window = Window::open(home.path());
    window.expect("Player 1: open three, h8 i8 j8.");
    window.expect("Player 2 to move");
    window.find(Role::Cell, "a1, empty");
}

#[test]
fn swap2_is_guided_on_screen() {
    let home = tempdir().unwrap();
    let mut window = Window::start(home.path(), Some(locale::Language::English), [1040.0, 1000.0]);
    window.new_game_with_more();
    window.click(Role::RadioButton, "Swap2");
    window.button("Start the game");
    window.expect("Place 3 marks");
    window.play("h8 h9 c3");
    window.button("Play cross");
    window.expect("Player 2 chose the first side. Player 1 to move");
}

#[test]
fn pasted_games_are_searched_and_one_is_opened() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.0.event(Event::Paste("(;PB[Kari];B[hh])(;PB[Åse]PW[Ola];B[aa];W[bb])".into()));
    window.settle();
    window.write("åse");
    window.expect("1 of 2 games");
    window.key(Key::Enter);
    window.find(Role::Cell, "b14, Nought");
}

#[test]
fn the_editor_has_its_own_undo_and_gives_the_game_back() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 i9");
    window.menu(&["Coach", "Set up a position"]);
    window.play("a1 a2");
    window.press(Modifiers::COMMAND, Key::Z);
    window.find(Role::Cell, "a1, Cross");
    window.find(Role::Cell, "a2, empty");
    window.button("Back to the game");
    window.find(Role::Cell, "a1, empty");
    assert_eq!(window.ply(), 2);
}

#[test]
fn a_lesson_leaves_the_game_and_the_next_new_game_alone() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.press(Modifiers::COMMAND, Key::N);
    window.click(Role::TextInput, "Name of player 2");
    window.enter("Åse");
    window.play("h8");
    window.key(Key::F4);
    window.button("Five");
    window.button("Back to the game");
    window.expect("Åse to move");

    window.key(Key::F4);
    window.button("Five");
    window.press(Modifiers::COMMAND, Key::N);
    window.key(Key::Enter);

    window.play("h8");
    window.expect("Åse to move");
    assert!(window.table().players().iter().all(|player| player.is_person()));
}

#[test]
fn a_forced_win_is_found_and_shown_a_move_at_a_time() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.enter("h8 a1 i8 a3 j8 a5");
    window.menu(&["Coach", "Look for a forced win"]);
    idle(&mut window);
    window.expect("Player 1 wins in 2.");
    window.button("Show the win");
    window.button("One move on");
    window.expect("2 of 3");
    window.click(Role::CheckBox, "Show the best moves");
    window.wait_until(|window| window.says("Wins in 2"));
    window.button("Leave out g8");
    window.button("Consider g8 again");
}
