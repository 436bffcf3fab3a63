//! The beginner's review, and the way from it to the deep one.

use coach::learn::{Source, Topic};
use controller::ModeKind;
use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::NodeT;
use locale::Language;
use tempfile::{TempDir, tempdir};
use whole_app_tests::{Window, key_press};

/// O stops a three with move 6, ignores one with move 12, and loses.
const LOST: &str = "c3 a15 d3 o15 e3 f3 h8 a9 i8 o9 j8 o1 k8 l8 g8";

/// `levels` are what the save file says of each seat: nothing for a person.
fn reviewing(moves: &str, levels: [&str; 2], settings: &str) -> (Window, TempDir) {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.ron"), format!("({settings})")).unwrap();
    let [first, second] = levels;
    let text = format!(
        "Bondesjakk(version: 2, game: FiveInARow(size: Square(15), rule: Freestyle, length: 5),
        players: [(name: \"\", number: 1, {first}), (name: \"\", number: 2, {second})],
        moves: [\"{moves}\"])"
    );
    let path = home.path().join("game.bondesjakk");
    std::fs::write(&path, text).unwrap();
    let mut window = Window::start(home.path(), Some(Language::English), [1180.0, 680.0]);
    window.drop_file(&path);
    window.wait_until(|window| window.ply() > 0);
    window.key(Key::F5);
    window.wait_until(|window| window.controller().plain_review().is_some());
    window.settle();
    (window, home)
}

fn lost_to_the_computer() -> (Window, TempDir) {
    reviewing(LOST, ["level: 1", ""], "")
}

fn has_focus(window: &Window, label: &str) -> bool {
    window.find(Role::Button, label).accesskit_node().is_focused()
}

#[test]
fn a_beginner_finds_the_block_hears_what_went_well_and_tries_again() {
    let (mut window, _home) = lost_to_the_computer();
    window.expect("Watch out for the three! Can you find the block? Squares: h8 i8 j8.");
    assert_eq!(window.ply(), 11);
    window.cell("l8");
    window.expect("Not quite. Try again!");
    window.cell("g8");
    window.expect("Yes! You found it!");
    assert!(has_focus(&window, "Next"));

    // The deep review must not take the board away when it is ready.
    window.wait_until(|window| !window.controller().is_thinking());
    assert_eq!((window.ply(), window.table().game().marks().unwrap().record().len()), (11, 15));
    window.key(Key::Enter);
    window.expect("Well done! You stopped a three.");
    assert_eq!(window.ply(), 6);
    assert!(has_focus(&window, "Try again"));
    window.key(Key::Enter);
    assert_eq!((window.controller().mode(), window.ply()), (ModeKind::Play, 11));
    window.cell("k8");
    window.wait_until(|window| window.ply() == 13);
}

#[test]
fn three_wrong_squares_show_the_answer_and_the_lesson_fits() {
    let (mut window, _home) = lost_to_the_computer();
    for square in ["a1", "i8", "a2"] {
        window.cell(square);
    }
    window.expect("Not quite. Try again! Can you find the block? Squares: g8 k8.");
    window.cell("a3");
    window.expect("Here is the block!");
    window.button("Practise blocking");
    assert_eq!(window.controller().task().unwrap().source, Source::Lesson(Topic::StopThree, 0));
}

#[test]
fn the_keyboard_answers_too() {
    let (mut window, _home) = lost_to_the_computer();
    // The first key brings the cursor up on the latest mark, j8.
    for key in [Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        window.in_one_frame(vec![key_press(Default::default(), key)]);
    }
    window.expect("Yes! You found it! That stops the row. Squares: k8.");
}

#[test]
fn a_winner_is_praised_and_not_asked_about_the_computers_mistake() {
    let (mut window, _home) = reviewing(LOST, ["", "level: 1"], "");
    window.expect("Well done! You got five in a row!");
    assert!(!window.says("Can you find the block?") && window.ply() == 15);
    window.button("Play Dilly");
    window.wait_until(|window| window.ply() <= 1);
    assert_eq!(window.controller().mode(), ModeKind::Play);
}

#[test]
fn a_loss_with_no_plain_mistake_still_has_praise_and_another_try() {
    let double_three = "e5 d4 f5 a9 g6 o1 g7 o15 g5 d5 g8 g9 g4";
    let (mut window, _home) = reviewing(double_three, ["level: 1", ""], "");
    window.expect("Well done!");
    window.button("Try again");
    assert!(window.controller().takes_moves() && window.table().is_persons_turn());
}

#[test]
fn the_deep_verdict_is_one_click_away_and_so_is_the_way_back() {
    let (mut window, _home) = lost_to_the_computer();
    window.button("Look deeper");
    window.wait_until(|window| window.says("This is the move that lost the game."));
    window.button("Simple review");
    window.expect("Can you find the block?");
    assert_eq!(window.ply(), 11);

    let (mut window, _home) = reviewing(LOST, ["level: 1", ""], "review_style: Deep");
    window.wait_until(|window| window.says("This is the move that lost the game."));
}

#[test]
fn no_text_is_clipped_in_any_step_or_language() {
    let (mut window, _home) = reviewing(LOST, ["level: 1", ""], "text_size: 200");
    for name in ["Norsk bokmål", "Norsk nynorsk", "English"] {
        window.menu(&[&window.texts().menu_language(), name]);
        window.key(Key::F5);
        assert_eq!(window.clipped_texts(), [""; 0], "{name}");
        window.cell("g8");
        assert_eq!(window.clipped_texts(), [""; 0], "{name}");
        window.button(&window.texts().action_next());
        assert_eq!(window.clipped_texts(), [""; 0], "{name}");
    }
}
