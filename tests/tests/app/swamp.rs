use std::path::Path;
use std::time::Duration;

use bondesjakk::Launch;
use egui::accesskit::Role;
use egui::{Key, Modifiers};
use locale::Language;
use swamp_game::{Move, Spot, View};
use table::{Act, Control, Game, Table};
use tempfile::tempdir;
use whole_app_tests::Window;

pub fn view(window: &Window) -> View<'_> {
    window.table().game().race().unwrap().position().view()
}

fn deal(window: &mut Window, seats: &[&str]) {
    window.menu(&["File", "New game"]);
    window.click(Role::RadioButton, "Swamp");
    window.click(Role::RadioButton, &format!("{} players", seats.len()));
    for (control, number) in seats.iter().zip(1..) {
        window.click(Role::ComboBox, &format!("Who plays as player {number}"));
        window.button(control);
    }
    window.click(Role::TextInput, "Board number");
    window.press(Modifiers::COMMAND, Key::A);
    window.enter("7");
    window.expect("Swamp · Board 7");
}

pub fn click(window: &mut Window, spot: Spot) {
    let name = locale::Texts::new(locale::Language::English).spot(spot, view(window).board());
    window.cell(&name);
}

pub fn roll(window: &mut Window) {
    if window.controller().awaits_roll() {
        window.button(&window.texts().action_roll());
        wait_for_a_choice(window);
        roll(window);
    }
}

/// Computers move and stuck turns end, until a person has something to choose.
pub fn wait_for_a_choice(window: &mut Window) {
    window.wait_until(|window| !window.controller().is_thinking());
}

/// A race for two people whose first player can step.
fn start_race(home: &Path, language: Language, pace: Duration) -> Window {
    let race = Game::swamp(7, swamp_board::Players::Two, 1);
    let path = home.join("race.bondesjakk");
    save_file::save(&Table::new(race, []), &path).unwrap();
    let launch = Launch { file: Some(path), language: Some(language), pace, ..Launch::default() };
    let mut window = Window::launch(launch, [1040.0, 760.0]);
    window.enter("start c5");
    assert!(view(&window).steps().next().is_some());
    window
}

/// Plays the first move of the hint by clicking.
pub fn follow_hint(window: &mut Window) {
    roll(window);
    if window.controller().hint().is_none() {
        window.button("Hint");
        window.wait_until(|window| window.controller().hint().is_some());
    }
    let Some(Act::Swamp(moves)) = window.controller().hint().cloned() else {
        panic!("no turn was hinted")
    };
    match moves[0] {
        Move::Start(start) => {
            window.cell(&format!("Start {}", start.places().map(|place| place.name()).join(" ")))
        }
        Move::Step(step) => {
            window.key(Key::Escape);
            click(window, step.from);
            click(window, step.to);
        }
        Move::EndTurn => window.button("End turn"),
        Move::PlayOn => panic!("a hint is for a turn"),
    }
    wait_for_a_choice(window);
}

fn play_to_the_end_across_a_save(seats: &[&str]) {
    let (home, other_home) = (tempdir().unwrap(), tempdir().unwrap());
    let path = home.path().join("race.bondesjakk");
    let mut window = Window::open(home.path());
    deal(&mut window, seats);
    while view(&window).round() < 3 || view(&window).dice().left() != 2 {
        follow_hint(&mut window);
    }
    window.menu(&["File", "Save"]);
    window.enter(path.to_str().unwrap());

    let mut other = Window::open(other_home.path());
    other.drop_file(&path);
    let standing = |window: &Window| {
        (view(window).dice(), view(window).seat(), [0, 1, 2].map(|seat| view(window).pieces(seat)))
    };
    assert_eq!(standing(&other), standing(&window));
    while other.table().game().ending().is_none() {
        let before = other.ply();
        follow_hint(&mut other);
        assert!(other.ply() > before);
    }
    let is_alone = seats.iter().filter(|&&seat| seat == "Human").count() == 1;
    let has_won = other.table().ending() == Some(table::Ending::Winner(0));
    other.expect(if is_alone && has_won { "You won!" } else { "wins!" });
    other.expect("3 of 3 home");
}

#[test]
fn two_people_race_to_the_end() {
    play_to_the_end_across_a_save(&["Human", "Human"]);
}

#[test]
fn a_person_and_two_computers_race_to_the_end() {
    play_to_the_end_across_a_save(&["Human", "Pip (easy)", "Woolly (hard)"]);
}

#[test]
fn the_keyboard_picks_a_start_and_a_piece() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    deal(&mut window, &["Human", "Human"]);
    window.button("No, thanks");
    window.expect("Bring your three frogs across");
    for key in [Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    window.expect("Player 1 chose the start c5 d4 e3.");
    window.key(Key::Space);
    window.key(Key::PageDown);
    window.expect("the bank, 3 frogs, picked");
    assert_eq!(window.table().players()[0].control, Control::Person);
}

#[test]
fn explore_answers_with_the_boards_own_knowledge() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    deal(&mut window, &["Human", "Human"]);
    window.menu(&["Game", "Explore the board"]);
    let choose = |window: &mut Window, number: usize| {
        let area = view(window).board().hexes()[number - 1].edge_areas().iter().next().unwrap();
        click(window, Spot::Area(area));
    };
    let questions: [(_, &[_], _); 4] = [
        ("Neighbours", &[1], "edge, edge, 06, 02, 10, edge"),
        ("Opposite", &[6], "Opposite 06 lies 13."),
        ("Rim distance", &[1, 14], "1 clockwise and 9 the other way"),
        ("Shortest way", &[1, 5], "The way is c5"),
    ];
    for (tool, hexes, answer) in questions {
        window.click(Role::RadioButton, tool);
        hexes.iter().for_each(|&number| choose(&mut window, number));
        window.expect(answer);
    }
    assert_eq!(window.ply(), 0);
}

#[test]
fn a_start_is_picked_at_its_arrow() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    deal(&mut window, &["Human", "Human"]);
    let board = window.find(Role::Grid, "Board").rect();
    // The arrow stands about a hex's side above the top hex.
    let top_hex = window.find(Role::Cell, "Start b4 c5 d4, goal d1 c1 b1").rect();
    let top_arrow = egui::pos2(board.center().x, top_hex.center().y - 2.4 * top_hex.height());
    window.0.hover_at(top_arrow);
    window.0.drag_at(top_arrow);
    window.0.drop_at(top_arrow);
    window.settle();
    assert_eq!(view(&window).start(0).unwrap().places()[1].name(), "c5");
}

#[test]
fn what_the_list_shows_can_be_typed_in_each_language() {
    for language in Language::ALL {
        let home = tempdir().unwrap();
        let mut window = start_race(home.path(), language, Duration::ZERO);
        window.expect(&window.texts().race_one_die_fewer());
        for _ in 0..8 {
            roll(&mut window);
            let step = Move::Step(view(&window).steps().last().unwrap());
            let (words, ply) =
                (window.texts().race_move(step, view(&window).board()), window.ply());
            window.enter(&words);
            wait_for_a_choice(&mut window);
            window.expect(&format!(": {words}"));
            assert_eq!(window.table().game().race().unwrap().move_at(ply), Some(step));
        }
    }
}

#[test]
fn the_example_in_the_field_can_be_typed_with_or_without_its_hyphen() {
    for (language, hyphen) in Language::ALL.into_iter().zip(["-", " til ", " "]) {
        let home = tempdir().unwrap();
        let mut window = start_race(home.path(), language, Duration::ZERO);
        let (example, ply) = (window.texts().example_move(window.table().game()), window.ply());
        assert!(example.starts_with(&window.texts().race_bank_entry()), "{example}");
        assert!(example.chars().all(|c| c.is_alphanumeric() || " -".contains(c)), "{example}");
        let step = Move::Step(view(&window).steps().next().unwrap());
        window.enter(&example.replace('-', hyphen));
        assert_eq!(window.table().game().race().unwrap().move_at(ply), Some(step));
    }
}

#[test]
fn a_second_click_never_ends_the_next_players_turn() {
    let home = tempdir().unwrap();
    let mut window = start_race(home.path(), Language::English, Duration::from_secs(600));
    window.double_click(Role::Button, "Roll the dice");
    assert_eq!(window.ply(), 1);
    window.double_click(Role::Button, "End turn");
    assert_eq!(window.ply(), 2);
    window.button("Roll the dice");
    let end_turn = egui::Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    };
    window.in_one_frame(vec![end_turn.clone(), end_turn]);
    assert_eq!(window.ply(), 3);
}

#[test]
fn f1_opens_the_rules_of_the_game_on_the_table() {
    let home = tempdir().unwrap();
    let mut window = start_race(home.path(), Language::English, Duration::ZERO);
    window.key(Key::F1);
    assert!(window.says("the two frogs change places") && !window.says("Two players take turns"));
    window.click(Role::RadioButton, "Five in a row");
    window.expect("Two players take turns");
}
