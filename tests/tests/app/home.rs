use egui::accesskit::Role;
use egui::{Key, Modifiers};
use tempfile::tempdir;
use whole_app_tests::Window;

use crate::farm::play_against;
use crate::library::{WIN, add_profile};

fn is_home(window: &Window) -> bool {
    window.0.state().title().starts_with("Home") && window.says("Next lesson")
}

/// Against Pip, up to her second turn.
fn begin_game_as_aase(window: &mut Window) {
    add_profile(window, "Åse");
    play_against(window, "Pip");
    window.play("h8");
    window.wait_until(|window| window.ply() == 2);
}

/// The cards of the games to carry on with, without their dates.
fn games(window: &Window) -> Vec<String> {
    let cards = window.labels().into_iter().filter(|label| label.contains(" against "));
    cards.filter_map(|label| Some(label.split_once(", 2")?.0.into())).collect()
}

#[test]
fn the_app_opens_on_home_unless_a_game_is_under_way_or_it_is_the_first_start() {
    let home = tempdir().unwrap();
    for _ in 0..2 {
        let window = Window::open(home.path());
        assert!(!is_home(&window) && window.controller().takes_moves());
    }
    Window::open(home.path()).enter("h8 a1");
    let mut window = Window::open(home.path());
    assert!(!is_home(&window) && window.ply() == 2);
    window.enter(WIN.strip_prefix("h8 a1 ").unwrap());
    drop(window);

    let mut window = Window::open(home.path());
    assert!(is_home(&window));
    window.button("To the board");
    window.expect("Player 1 wins!");
}

#[test]
fn home_is_one_click_from_every_page() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.enter("h8 h9");
    for (modifiers, key) in
        [(Modifiers::NONE, Key::F4), (Modifiers::NONE, Key::F6), (Modifiers::COMMAND, Key::D)]
    {
        window.press(modifiers, key);
        window.button("Home");
        assert!(is_home(&window), "{key:?}");
        window.button_beginning("Player 1 to move: ");
        assert!(!is_home(&window) && window.ply() == 2 && window.controller().takes_moves());
    }
}

#[test]
fn games_that_wait_for_the_player_come_first_and_have_the_keyboard() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    begin_game_as_aase(&mut window);
    window.button("Home");
    window.button("Two players");
    window.play("a1");
    window.button("Home");
    assert_eq!(
        games(&window),
        ["Your turn: Åse against Pip", "Player 2 to move: Åse against Player 2"]
    );
    window.key(Key::Enter);
    assert!(!is_home(&window) && window.ply() == 2);

    window.button("Home");
    window.click(Role::RadioButton, "Guest");
    assert_eq!(games(&window), [""; 0]);
}

#[test]
fn no_key_touches_the_game_behind_home_and_its_clock_stands_still() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.new_game_with_more();
    window.find(Role::RadioButton, "Sudden death").click_accesskit();
    window.settle();
    window.button("Start the game");
    window.enter("h8 h9");
    assert!(window.controller().running_clock().is_some());
    window.button("Home");
    window.press(Modifiers::COMMAND, Key::Z);
    window.key(Key::Home);
    window.write("a1");
    assert!(is_home(&window) && window.ply() == 2);
    assert_eq!(window.controller().running_clock(), None);
}

#[test]
fn deleting_the_open_game_from_home_stays_on_home() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.enter("h8");
    window.button("Home");
    window.button("My games");
    window.button_beginning("Delete: ");
    window.key(Key::Escape);
    assert!(is_home(&window) && games(&window).is_empty());
}

#[test]
fn the_next_lesson_and_todays_puzzle_are_one_click_away() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    for (card, is_daily) in [("Next lesson: ", false), ("Today’s puzzle: ", true)] {
        window.button("Home");
        window.button_beginning(card);
        assert!(!is_home(&window));
        assert_eq!(window.controller().task().unwrap().day.is_some(), is_daily);
    }
}

#[test]
fn another_profiles_game_is_not_called_yours() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    begin_game_as_aase(&mut window);
    add_profile(&mut window, "Ola");
    assert!(window.says("Åse to move") && !window.says("Your turn"));
    drop(window);
    assert!(is_home(&Window::open(home.path())));
}

#[test]
fn every_screen_and_dialog_comes_to_rest() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    play_against(&mut window, "Pip");
    let (plain, command) = (Modifiers::NONE, Modifiers::COMMAND);
    for (modifiers, key) in [
        (plain, Key::Escape),
        (command | Modifiers::SHIFT, Key::H),
        (plain, Key::F1),
        (plain, Key::F2),
        (plain, Key::F3),
        (command, Key::N),
        (command | Modifiers::SHIFT, Key::N),
        (plain, Key::F4),
        (plain, Key::Enter),
    ] {
        window.press(modifiers, key);
        // The longest film is over well within this.
        assert!((0..5).any(|_| window.0.run_ok().is_some()), "{key:?}");
        window.key(Key::Escape);
    }
}

#[test]
fn escape_and_the_house_lead_back_from_the_choice_of_opponents() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.button("Home");
    window.button("Against the computer");
    assert!(!window.says("Two players"));
    window.key(Key::Escape);
    window.button("Swamp");
    assert!(!window.says("Two players"));
    window.button("Home");
    window.expect("Two players");
}
