use controller::{Choice, Control};
use egui::accesskit::Role;
use egui::{Key, Modifiers};
use swamp_game::{Move, Spot, View};
use tempfile::tempdir;
use whole_app_tests::Window;

fn view(window: &Window) -> View<'_> {
    window.table().game().as_swamp().unwrap().position().view()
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

fn click(window: &mut Window, spot: Spot) {
    let name = locale::Texts::new(locale::Language::English).spot(spot, view(window).board());
    window.cell(&name);
}

/// Plays the first move of the hint by clicking.
fn follow_hint(window: &mut Window) {
    if window.controller().hint().is_none() {
        window.button("Hint");
        window.wait_until(|window| window.controller().hint().is_some());
    }
    let Some(Choice::Turn(moves)) = window.controller().hint().cloned() else {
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
        _ => window.button("End turn"),
    }
    window.wait_until(|window| !window.table().is_computers_turn());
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
    other.expect("wins!");
    other.expect("3 of 3 home");
}

#[test]
fn two_people_race_to_the_end() {
    play_to_the_end_across_a_save(&["Human", "Human"]);
}

#[test]
fn a_person_and_two_computers_race_to_the_end() {
    play_to_the_end_across_a_save(&["Human", "Computer: Easy", "Computer: Hard"]);
}

#[test]
fn the_keyboard_picks_a_start_and_a_piece() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    deal(&mut window, &["Human", "Human"]);
    window.expect("Bring your three pieces across");
    for key in [Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    window.expect("Player 1 chose the start c5 d4 e3.");
    while view(&window).steps().next().is_none() {
        window.expect("No step is possible");
        window.press(Modifiers::COMMAND, Key::E);
    }
    window.key(Key::PageDown);
    window.expect("the bank, 3 pieces, picked");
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
