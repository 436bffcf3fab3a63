use coach::learn::{Source, Topic};
use controller::{Attempt, Folders, ModeKind};
use egui::accesskit::Role;
use egui::{Event, Key};
use egui_kittest::kittest::NodeT;
use locale::Language;
use table::Act;
use tempfile::{TempDir, tempdir};
use whole_app_tests::Window;

use crate::library::add_profile;

/// Runs frames until every animation has ended, which fails if one never does.
fn rest(window: &mut Window) {
    window.settle();
    window.0.run();
}

fn play(window: &mut Window, square: &str) {
    window.play(square);
    window.wait_until(|window| !window.controller().is_thinking());
}

/// Through a screen reader, which needs no scrolling.
fn pick(window: &mut Window, label: &str) {
    window.find(Role::Button, label).click_accesskit();
    window.settle();
}

fn solve_by_hints(window: &mut Window) {
    while window.controller().attempt().unwrap() != Attempt::Solved {
        pick(window, &window.texts().action_hint());
        window.wait_until(|window| window.controller().hint().is_some());
        let Some(cell) = window.controller().hint().and_then(Act::square) else { panic!() };
        play(window, &bondesjakk_core::cell_name(cell, Default::default()));
    }
}

fn source(window: &Window) -> Source {
    window.controller().task().unwrap().source
}

fn has_keyboard(window: &Window, button: &str) -> bool {
    window.find(Role::Button, button).accesskit_node().is_focused()
}

fn home_with(settings: &str) -> TempDir {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.ron"), settings).unwrap();
    home
}

fn open_map(home: &TempDir) -> Window {
    let mut window = Window::open(home.path());
    window.key(Key::F4);
    window
}

#[test]
fn enter_and_the_board_lead_through_three_lessons() {
    let home = tempdir().unwrap();
    let mut window = open_map(&home);
    window.key(Key::Enter);
    for (topic, squares) in [
        (Topic::Five, ["h5", "f8", "c3"]),
        (Topic::Gap, ["f6", "f4", "g5"]),
        (Topic::StopFour, ["h8", "c6", "g3"]),
    ] {
        window.expect("Look at this!");
        window.key(Key::Enter);
        for (index, square) in squares.into_iter().enumerate() {
            assert_eq!(source(&window), Source::Lesson(topic, index));
            play(&mut window, square);
            rest(&mut window);
            assert_eq!(window.says("You did it! 3 stars"), index == 2);
            assert_eq!(window.says("A new badge!"), index == 2 && topic == Topic::Five);
            assert!(has_keyboard(&window, if index == 2 { "Next lesson" } else { "Next" }));
            window.key(Key::Enter);
        }
    }
    window.button("Map");
    rest(&mut window);
    window.expect("9 of 78 stars");
    window.expect("1 day played");
    window.expect("First lesson: It is yours!");
    window.expect("First win: Beat one of the animals.");
    assert!(has_keyboard(&window, "A four with a gap"));
}

#[test]
fn stars_are_kept_for_each_profile_and_a_lesson_goes_on_where_one_is_missing() {
    let home = tempdir().unwrap();
    let mut window = open_map(&home);
    window.button("Five");
    window.button("My turn!");
    play(&mut window, "h5");
    window.button("Next");
    window.button("Skip this one");
    play(&mut window, "c3");
    window.expect("Well done! 2 stars");
    add_profile(&mut window, "Åse");
    drop(window);

    let mut window = open_map(&home);
    window.button("Five, 2 stars");
    assert_eq!(source(&window), Source::Lesson(Topic::Five, 1));
    window.button("My turn!");
    play(&mut window, "f8");
    window.expect("You did it! 3 stars");

    // Played again, it goes through every position, and a slip costs nothing.
    window.button("Again");
    window.button("My turn!");
    play(&mut window, "a1");
    play(&mut window, "h5");
    window.button("Next");
    window.expect("Position 2 of 3, 3 stars");
    window.button("Map");
    add_profile(&mut window, "Ola");
    window.expect("0 of 78 stars");
    window.expect("0 days played");
}

#[test]
fn the_idea_is_described_and_a_click_or_a_key_skips_it_without_a_move() {
    let home = home_with("(animations: false)");
    assert!(!Folders::new(home.path(), home.path()).settings().animations);
    let mut window = open_map(&home);
    window.button("The four");
    let idea = "Look at e5, f5, g5, h5. Nought threatens to win with i5. Cross plays i5.";
    window.expect(idea);
    window.play("h8");
    assert!(!window.says(idea) && window.ply() == 0);
    window.button("Show me again");
    window.key(Key::Tab);
    window.expect(idea);
    window.button("My turn!");
    window.button("Show me again");
    window.key(Key::A);
    assert!(!window.says(idea) && window.ply() == 0);
}

#[test]
fn a_wrong_move_is_explained_and_taken_back_and_a_hint_says_why() {
    let home = tempdir().unwrap();
    let mut window = open_map(&home);
    window.button("The four");
    window.button("My turn!");
    play(&mut window, "a1");
    window.expect("Not quite. Try again! Then your opponent makes five at h8.");
    window.find(Role::Cell, "a1, empty");
    window.button("Hint");
    window.wait_until(|window| window.says("Hint: h8. It stops your opponent from winning"));
    window.button("Back to the game");
    assert_eq!(window.controller().mode(), ModeKind::Play);
    assert!(!window.says("Hint: h8"));
}

#[test]
fn the_simple_view_names_no_square_for_a_mistake_or_a_hint() {
    let home = home_with("(simple_view: true)");
    let mut window = open_map(&home);
    window.button("The four");
    window.button("My turn!");
    play(&mut window, "a1");
    window.expect("Then your opponent makes five.");
    window.button("Hint");
    window.wait_until(|window| window.says("It stops your opponent from winning"));
    assert!(!window.says("h8"));
}

#[test]
fn the_next_lesson_is_scrolled_into_view_and_no_text_is_cut_off() {
    for (language, size) in
        Language::ALL.into_iter().zip([[400.0, 300.0], [680.0, 500.0], [400.0, 300.0]])
    {
        let home = tempdir().unwrap();
        let mut store = store::Store::open(
            &Folders::new(home.path(), home.path()).for_store(),
            &mut Vec::new(),
        )
        .unwrap();
        for task in Topic::all().take(22).flat_map(Topic::tasks) {
            store.learn(None, store::Learning::Solved(task.id)).unwrap();
        }
        let mut window = Window::start(home.path(), Some(language), size);
        window.key(Key::F4);
        let title = window.texts().topic(Topic::DoubleFour).0;
        assert!(
            window.0.ctx.content_rect().contains_rect(window.find(Role::Button, &title).rect())
        );
        assert_eq!(window.clipped_texts(), [""; 0]);
        window.button(&window.texts().learn_puzzles());
        let daily = window.find(Role::Button, &window.texts().learn_daily()).rect();
        assert!(window.0.ctx.content_rect().contains_rect(daily));
        assert_eq!(window.clipped_texts(), [""; 0]);
        pick(&mut window, &title);
        assert_eq!(window.clipped_texts(), [""; 0]);
        window.key(Key::Enter);
        for _ in 0..3 {
            solve_by_hints(&mut window);
            assert_eq!(window.clipped_texts(), [""; 0]);
            window.key(Key::Enter);
        }
        assert_eq!(source(&window), Source::Lesson(Topic::DoubleThree, 0));
    }
}

#[test]
fn a_failed_puzzle_comes_back_after_three_others() {
    let home = tempdir().unwrap();
    let mut window = open_map(&home);
    pick(&mut window, "Win in 1, 0 of 50");
    for number in 1..=4 {
        window.expect(&format!("Puzzle {number} of 50"));
        solve_by_hints(&mut window);
        window.button("Next");
    }
    window.expect("Puzzle 1 of 50");
    window.button("Map");
    window.expect("Another try (1)");
    window.expect("Win in 1, 4 of 50");
}

#[test]
fn a_newcomers_daily_puzzle_is_a_win_in_one_and_is_done_for_the_day() {
    let home = tempdir().unwrap();
    let mut window = open_map(&home);
    window.button("Today’s puzzle");
    let task = window.controller().task().unwrap().clone();
    window.expect("Make five in a row!");
    solve_by_hints(&mut window);
    let (day, progress) = (task.day.unwrap(), window.controller().profiles().progress());
    assert!(progress.has_solved_daily(day) && !progress.has_solved_daily(day + 1));
    assert_eq!(progress.daily_puzzle(day), Some(task));
}

#[test]
fn on_the_network_each_gets_the_day_by_their_own_move() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [host, guest] = &mut homes.each_ref().map(|home| Window::open(home.path()));
    let days = |window: &Window| window.controller().profiles().progress().days_played();
    host.button("Play a friend");
    host.write("Åse");
    host.button("Invite a friend");
    host.button("Start the game");
    let invitation = |window: &Window| window.controller().online().status()?.invitation.clone();
    host.wait_until(|window| invitation(window).is_some());
    guest.in_one_frame(vec![Event::Paste(invitation(host).unwrap())]);
    let mut until = |host: &mut Window, done: fn(&Window) -> bool| {
        let start = std::time::Instant::now();
        while !(done(host) && done(guest)) {
            assert!(start.elapsed().as_secs() < 120, "it never happened");
            host.settle();
            guest.settle();
        }
    };
    until(host, |window| window.says(&window.texts().online_connected()));
    host.play("h8");
    until(host, |window| window.ply() == 1);
    assert_eq!([days(host), days(guest)], [1, 0]);
    guest.play("i9");
    assert_eq!(days(guest), 1);
}
