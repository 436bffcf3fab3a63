use std::fs;
use std::path::Path;

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use locale::Language;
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

/// The library on its Search tab, with games of 1 to 25 moves, the longest added first. Kari wins
/// all but the shortest, and has X in those with an odd length.
fn searching(home: &Path, size: [f32; 2]) -> Window {
    let game = |moves: usize| {
        let (names, result) = match moves {
            1 => ("PB[Kari]PW[Karin]", 'W'),
            _ if moves % 2 == 1 => ("PB[Kari]PW[Ola]", 'B'),
            _ => ("PB[Ola]PW[Kari]", 'W'),
        };
        let mark = |index: usize| {
            let [column, row] = [index % 5, index / 5].map(|n| char::from(b'a' + 2 * n as u8));
            format!(";{}[{column}{row}]", ['B', 'W'][index % 2])
        };
        format!("(;{names}RE[{result}+R]{})", (0..moves).map(mark).collect::<String>())
    };
    fs::write(home.join("club.sgf"), (1..=25).rev().map(game).collect::<String>()).unwrap();
    let mut window = Window::start(home, Some(Language::English), size);
    window.press(Modifiers::COMMAND, Key::D);
    window.drop_file(&home.join("club.sgf"));
    window.wait_until(|window| window.says("25 games were added."));
    window.click(Role::RadioButton, "Search");
    window.wait_until(|window| window.says("25 games: X won 12"));
    window
}

fn wait_for_first_game(window: &mut Window, end: &str) {
    window.wait_until(|window| {
        let first = window
            .labels()
            .into_iter()
            .find(|label| label.contains(" against ") && label.contains('·'));
        first.is_some_and(|label| label.ends_with(end))
    });
}

#[test]
fn a_heading_sorts_all_the_games_and_the_keyboard_opens_one() {
    let home = tempdir().unwrap();
    let mut window = searching(home.path(), [1040.0, 760.0]);
    window.button("Sort by Moves");
    window.button("Sorted by Moves, ascending");
    wait_for_first_game(&mut window, " 25 moves");
    window.button("Next page");
    wait_for_first_game(&mut window, " 5 moves");

    window.find(Role::Button, "Sorted by Moves, descending").focus();
    window.settle();
    // Past the result's heading.
    window.key(Key::Tab);
    window.key(Key::Tab);
    window.key(Key::ArrowDown);
    window.key(Key::Enter);
    assert_eq!(window.table().game().marks().unwrap().position().board().len(), 4);
}

#[test]
fn a_player_is_picked_by_name_and_side_and_has_an_own_score() {
    let home = tempdir().unwrap();
    let mut window = searching(home.path(), [800.0, 600.0]);
    window.click(Role::TextInput, "Player, event or opening");
    window.write("kari");
    window.wait_until(|window| window.says("Several players fit"));
    window.button("Kari");
    window.wait_until(|window| window.says("25 games: won 24, drew 0, lost 1"));
    window.click(Role::RadioButton, "As O");
    window.wait_until(|window| window.says("12 games: won 12, drew 0, lost 0"));
    assert_eq!(window.clipped_texts(), [""; 0]);
    window.click(Role::RadioButton, "Position");
    window.wait_until(|window| window.says("a15: 12 games: won 12, drew 0, lost 0"));
}

fn pick(window: &mut Window, list: &str, choice: &str) {
    window.click(Role::ComboBox, list);
    window.button(choice);
}

#[test]
fn a_score_sheet_is_checked_stored_found_and_deleted_and_rates_nobody() {
    let home = tempdir().unwrap();
    let open = || {
        let mut window = Window::start(home.path(), Some(Language::English), [1200.0, 1000.0]);
        window.press(Modifiers::COMMAND, Key::D);
        window.click(Role::RadioButton, "Collections");
        window.button("Enter a score sheet…");
        window
    };
    add_profile(&mut Window::open(home.path()), "Kari");
    let mut window = open();
    let progress = window.controller().profiles().progress().clone();
    for (field, text) in [("X", "Kari"), ("O", "Ola"), ("Event", "NM"), ("Date", "17.5.2026")] {
        window.click(Role::TextInput, field);
        window.write(text);
    }
    pick(&mut window, "Opening", "Soosõrv-8");
    pick(&mut window, "Result", "X won");
    window.click(Role::MultilineTextInput, "Moves");
    window.write("h8 h9 i9 g7 j9 h9");
    window.expect("Move 6: h9 is already taken.");
    window.button("Add to the library");
    window.click(Role::MultilineTextInput, "Moves");
    window.key(Key::Backspace);
    window.write("10");
    window.expect("6 moves · X won");
    window.expect("does not tell every choice");
    assert_eq!(window.clipped_texts(), [""; 0]);
    window.button("Add to the library");
    window.wait_until(|window| window.says("Entered so far"));
    assert!(!window.says("6 moves · X won"), "the form is ready for the next");
    assert_eq!(window.controller().profiles().progress(), &progress);

    drop(window);
    let mut window = open();
    window.button("Back to the library");
    window.click(Role::RadioButton, "Search");
    window
        .wait_until(|window| window.says("Kari against Ola. 1–0 · 2026 · NM · Kagetsu · 6 moves"));
    window.click(Role::RadioButton, "Collections");
    window.button("Enter a score sheet…");
    window.wait_until(|window| window.says("Entered so far"));
    window.button("Delete: Kari against Ola");
    window.button("Delete for good");
    window.wait_until(|window| {
        let results = window.controller().archive().results();
        results.is_some_and(|results| results.unwrap().findings.games.is_empty())
    });
}

#[test]
fn the_form_for_score_sheets_fits_a_small_window_in_every_language() {
    let home = tempdir().unwrap();
    let mut window = Window::start(home.path(), Some(Language::English), [800.0, 600.0]);
    window.press(Modifiers::COMMAND, Key::D);
    window.click(Role::RadioButton, "Collections");
    window.button("Enter a score sheet…");
    window.click(Role::ComboBox, "Opening");
    window.find(Role::Button, "Taraguchi-10").click_accesskit();
    window.settle();
    window.expect(&window.texts().detail_offers());
    for text_size in [100, 200] {
        window.set_text_size(text_size, [800.0, 600.0]);
        for name in ["Norsk bokmål", "Norsk nynorsk", "English"] {
            window.menu(&[&window.texts().menu_language(), name]);
            assert_eq!(window.clipped_texts(), [""; 0], "{name} at {text_size}%");
        }
    }
}
