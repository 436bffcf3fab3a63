use egui::accesskit::Role;
use egui::{Key, Modifiers, vec2};
use tempfile::tempdir;
use whole_app_tests::Window;

#[test]
fn two_people_play_to_a_win_and_a_rematch() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 a1 i8 a2 j8 a3 k8 a4 h8");
    window.expect("h8 is already taken.");
    window.play("l8");
    window.expect("Player 1 played l8. Player 1 wins!");

    window.button("Move 2: a1");
    assert_eq!(window.ply(), 2);
    window.key(Key::End);
    window.button("Rematch");
    window.expect("Player 2 to move");
    assert!(window.labels().join("|").contains("1 win|Player 1|Nought"));
}

#[test]
fn typed_moves_with_a_mistake_stay_in_the_field_to_be_corrected() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    let field = |window: &Window| window.find(Role::TextInput, "Type a move").value().unwrap();
    window.enter("h8 i9 j10 i9");
    window.expect("Move 4 of those typed: i9 is already taken. None of the moves was played.");
    assert_eq!((field(&window).as_str(), window.ply()), ("h8 i9 j10 i9", 0));
    window.key(Key::Backspace);
    window.enter("8");
    assert_eq!((field(&window).as_str(), window.ply()), ("", 4));

    // A click that is refused brings back nothing, and a lone move gives way to the next.
    window.play("h8");
    assert_eq!(field(&window), "");
    window.enter("h88");
    assert_eq!(field(&window), "h88");
    window.enter("a1");
    assert_eq!((field(&window).as_str(), window.ply()), ("", 5));
}

#[test]
fn the_keyboard_alone_plays_and_undoes() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    for key in [Key::ArrowUp, Key::ArrowUp, Key::ArrowRight] {
        window.key(key);
    }
    window.expect("i9, empty");
    window.key(Key::Enter);
    window.expect("i9, Cross");
    window.enter("A1");
    window.find(Role::Cell, "a1, Nought");
    window.press(Modifiers::COMMAND, Key::Z);
    window.find(Role::Cell, "a1, empty");
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.ply(), 2);
}

/// Presses near the right edge of h8, moves `by` points to the right, and lets go. Gives how far the
/// board went along.
fn drag(window: &mut Window, by: f32) -> f32 {
    let edge = |window: &Window| window.find(Role::Cell, "h9, empty").rect().right();
    let from = window.find(Role::Cell, "h8, empty").rect().right_center() - vec2(3.0, 0.0);
    let before = edge(window);
    window.0.hover_at(from);
    window.0.drag_at(from);
    window.0.hover_at(from + vec2(by, 0.0));
    window.0.drop_at(from + vec2(by, 0.0));
    window.settle();
    edge(window) - before
}

#[test]
fn a_drag_places_nothing_and_moves_only_a_board_that_does_not_fit() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    assert_eq!(drag(&mut window, 90.0), 0.0);
    window.button("Zoom out");
    assert_eq!(drag(&mut window, 90.0), 0.0);
    window.button("Zoom in");
    window.button("Zoom in");
    assert!((drag(&mut window, 90.0) - 90.0).abs() < 2.0);
    assert_eq!(window.ply(), 0);
}

#[test]
fn a_click_that_slips_plays_where_it_began() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    drag(&mut window, 10.0);
    window.find(Role::Cell, "h8, Cross");
}

#[test]
fn renju_marks_and_refuses_a_forbidden_square() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.new_game_with_more();
    window.click(Role::RadioButton, "Renju");
    window.button("Start the game");
    window.enter("h8 a1 i8 a3 j9 a5 j10 a7");
    window.click(Role::Cell, "j8, forbidden");
    window.expect("two open threes");
    assert_eq!(window.ply(), 8);
}

#[test]
fn the_far_corner_of_the_largest_board_can_be_clicked() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.press(Modifiers::COMMAND, Key::N);
    window.click(Role::RadioButton, "Other");
    window.click(Role::TextInput, "Squares a side");
    window.press(Modifiers::COMMAND, Key::A);
    window.enter("1 000 000");
    window.enter("bdwgn1000000");
    window.play("bdwgm999999");
    window.expect("Player 2 played bdwgm999999.");
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8");
    window.write("i");
    window.0.run_steps(4);
    let delay = window.0.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert_eq!(delay, std::time::Duration::MAX);
}

#[test]
fn the_menus_and_their_submenus_work_from_the_keyboard() {
    use Key::*;
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    for key in [F10, ArrowRight, ArrowRight, ArrowRight, ArrowRight, ArrowUp, Enter, ArrowUp, Enter]
    {
        window.key(key);
    }
    assert_eq!(window.0.state().controller().settings().theme, controller::Theme::Dark);
    window.key(ArrowUp);
    window.expect("h8, empty");
}

#[test]
fn enter_waits_for_the_keys_before_it_even_within_one_frame() {
    use egui::Event;
    let key = |key, modifiers| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    let enter = key(Key::Enter, Modifiers::NONE);
    let typed = vec![
        key(Key::A, Modifiers::NONE),
        Event::Text("a".into()),
        Event::Text("1".into()),
        enter.clone(),
    ];
    for (events, played) in [(typed, true), (vec![key(Key::K, Modifiers::COMMAND), enter], false)] {
        let home = tempdir().unwrap();
        let mut window = Window::open(home.path());
        window.key(Key::ArrowUp);
        window.in_one_frame(events);
        window.find(Role::Cell, "h8, empty");
        window.find(Role::Cell, if played { "a1, Cross" } else { "a1, empty" });
    }
}

#[test]
fn alt_with_a_letter_opens_its_menu_and_types_nothing() {
    let home = tempdir().unwrap();
    let mut window = Window::start(home.path(), Some(locale::Language::Bokmal), [800.0, 600.0]);
    window.0.ctx.set_os(egui::os::OperatingSystem::Nix);
    // Spill has taken the S, so Språk has the P.
    for (key, letter, row) in
        [(Key::S, "s", "Gi opp"), (Key::P, "p", "Norsk nynorsk"), (Key::X, "x", "")]
    {
        let chord = egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::ALT,
        };
        window.in_one_frame(vec![chord, egui::Event::Text(letter.into())]);
        assert_eq!(egui::Popup::is_any_open(&window.0.ctx), !row.is_empty());
        window.expect(row);
        if !row.is_empty() {
            window.key(Key::Escape);
        }
    }
    window.enter("h8");
    assert_eq!(window.ply(), 1);
}

#[test]
fn the_last_move_stays_in_the_list_when_that_gets_less_room() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.enter("a1 a3 a5 a7 a9 c1 c3 c5 c7 c9 e1 e3 e5 e7 e9 g1 g3 g5 g7 g9 i1 i3 i5 i7");
    window.expect("Move 24: i7");
    window.0.set_size(window.0.ctx.content_rect().size() - egui::vec2(0.0, 160.0));
    window.0.run_steps(5);
    window.expect("Move 24: i7");
}
