use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use locale::Language;
use table::{Control, GameKind};
use tempfile::tempdir;
use whole_app_tests::Window;

use crate::library::add_profile;

fn controls(window: &Window) -> Vec<Control> {
    window.table().players().iter().map(|player| player.control.clone()).collect()
}

#[test]
fn each_choice_is_at_most_two_clicks_from_playing() {
    use Control::*;
    let ways: [(&[&str], _, &[_]); 4] = [
        (
            &["Against the computer", "Woolly, lamb, level 3"],
            GameKind::Five,
            &[Person, Computer(3)],
        ),
        (&["Two players"], GameKind::Five, &[Person, Person]),
        (&["Swamp", "Pip (easy)"], GameKind::Swamp, &[Person, Computer(1)]),
        (&["Swamp", "3 players"], GameKind::Swamp, &[Person, Person, Person]),
    ];
    for (clicks, kind, seated) in ways {
        let home = tempdir().unwrap();
        let mut window = Window::open(home.path());
        for label in clicks {
            window.button(label);
        }
        assert_eq!((window.table().kind(), &controls(&window)[..]), (kind, seated));
        assert!(window.controller().takes_moves() && window.says("Undo"));
    }
}

#[test]
fn the_keyboard_stays_with_the_choices_when_the_page_turns() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.find(Role::Button, "Against the computer").focus();
    window.settle();
    for key in [Key::Enter, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    assert_eq!(controls(&window), [Control::Person, Control::Computer(2)]);
}

#[test]
fn a_double_click_on_a_choice_picks_no_level() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.double_click(Role::Button, "Against the computer");
    window.expect("Who do you want to play?");
}

#[test]
fn a_profile_is_picked_in_one_click_and_takes_the_seat() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    add_profile(&mut window, "Åse");
    add_profile(&mut window, "Ola");
    window.click(Role::RadioButton, "Åse");
    window.button("Against the computer");
    window.button_beginning("Pip");
    assert_eq!(window.table().players()[0].name, "Åse");
}

#[test]
fn new_game_fits_a_small_window_without_scrolling() {
    for language in Language::ALL {
        let home = tempdir().unwrap();
        let mut window = Window::start(home.path(), Some(language), [800.0, 600.0]);
        let texts = locale::Texts::new(language);
        let fits = |window: &Window, last: &str| {
            let node = window.0.get_all_by_label_contains(last).last().unwrap().rect();
            let start = window.find(Role::Button, &texts.action_start()).rect();
            assert!(
                node.bottom() < start.top() - 10.0 && start.bottom() < 590.0,
                "{language:?} {last}"
            );
        };
        window.button(&texts.new_title());
        window.click(Role::RadioButton, &texts.new_size_other());
        fits(&window, "30×30");
        window.click(Role::RadioButton, &texts.game_swamp());
        window.click(Role::RadioButton, &texts.new_player_count(3u8));
        fits(&window, &texts.new_board_line());
    }
}

#[test]
fn new_game_remembers_each_kinds_choices_through_other_games_and_a_restart() {
    let home = tempdir().unwrap();
    let mut window = Window::start(home.path(), Some(Language::English), [1040.0, 1100.0]);
    window.new_game_with_more();
    for choice in ["9×9", "Caro", "Sudden death"] {
        window.click(Role::RadioButton, choice);
    }
    window.button("Start the game");
    window.button("New game");
    window.click(Role::RadioButton, "Swamp");
    window.button("Start the game");
    drop(window);

    let mut window = Window::open(home.path());
    window.0.event(egui::Event::Paste("h8 i9".into()));
    window.settle();
    window.button("New game");
    window.expect("Board number");
    window.click(Role::RadioButton, "Five in a row");
    window.expect("9×9 · Caro · 5 in a row · 5:00");
}

#[test]
fn a_seat_that_goes_to_the_computer_loses_the_persons_name() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.press(Modifiers::COMMAND, Key::N);
    window.click(Role::TextInput, "Name of player 2");
    window.write("Ola");
    window.click(Role::ComboBox, "Who plays as player 2");
    window.button("Truffle (level 4)");
    window.button("Start the game");
    assert_eq!(window.table().players()[1].name, "");
}
