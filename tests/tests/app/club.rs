use egui::Key;
use egui::accesskit::Role;
use locale::{Language, Texts};
use tempfile::tempdir;
use whole_app_tests::Window;

fn new_game(window: &mut Window, choices: &[(Role, &str)]) {
    window.new_game_with_more();
    for &(role, label) in choices {
        window.find(role, label).click_accesskit();
        window.settle();
    }
    window.key(Key::Enter);
}

#[test]
fn a_newcomer_is_guided_through_soosorv() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    new_game(&mut window, &[(Role::RadioButton, "Soosõrv-8")]);
    window.expect("Renju");
    window.play("h8 h10");
    window.expect("This mark goes within the central 3×3 squares.");
    window.play("h9 h7");
    window.expect("Soosõrv-8 · Shōgetsu");
    window.button("Play cross");
    window.play("h6");
    window.button("Declare 2");
    window.expect("The first side will offer 2 fifth moves");
    window.button("Play nought");
    window.play("g7 i8");
    window.expect("i8 is the same move as g7");
    window.play("g9");

    drop(window);
    let mut window = Window::open(home.path());
    window.click(Role::Cell, "g9, offered");
    window.find(Role::Cell, "g9, Cross");
    window.find(Role::Cell, "g7, empty");
    window.find(Role::Button, "Move 3: h7. Player 2 swapped sides.");
    window.expect("Move 4: h6. Player 1 declared 2 fifth moves. Player 2 swapped sides.");
    window.find(Role::Button, "Move 5: g9. Offered: g9 g7.");
    window.button("Undo");
    window.expect("Keep one of the offers");
}

#[test]
fn every_step_of_an_opening_fits_a_small_window() {
    let steps = [
        ("Yamaguchi", "h8,h9,j10,declare 2,take x,g7,a1,a2,a1,b2,pass,draw"),
        ("Taraguchi-10", "h8,take x,h9,take x,j10,take x,g7"),
    ];
    for (language, (opening, steps)) in
        Language::ALL.into_iter().flat_map(|language| steps.map(|each| (language, each)))
    {
        let home = tempdir().unwrap();
        let mut window = Window::start(home.path(), Some(language), [800.0, 600.0]);
        new_game(&mut window, &[(Role::RadioButton, opening)]);
        for step in steps.split(',') {
            window.enter(step);
            assert_eq!(window.clipped_texts(), [""; 0]);
            let field =
                window.find(Role::TextInput, &Texts::new(language).action_type_move()).rect();
            assert!(field.bottom() <= 600.0, "{language:?} {step}");
        }
        assert_eq!(window.table().game().step(), steps.split(',').count());
    }
}

#[test]
fn passes_and_draws_are_offered_and_answered() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8");
    window.menu(&["Game", "Offer a draw"]);
    window.expect("Player 2 offers a draw.");
    window.button("Play on");
    window.menu(&["Game", "Pass"]);
    window.expect("If you pass too, it is a draw.");
    window.menu(&["Game", "Offer a draw"]);
    window.button("Accept the draw");
    window.expect("Draw by agreement");
    window.button("Move 2: pass");
    assert_eq!(window.ply(), 2);
}

/// Guards against: the board gave away the squares that lose.
#[test]
fn a_forbidden_square_that_loses_shows_only_on_request_and_then_on_both_turns() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    new_game(
        &mut window,
        &[(Role::RadioButton, "Renju"), (Role::CheckBox, "A forbidden move loses the game")],
    );
    window.enter("h8 a1 i8 a3 j9 a5 j10");
    window.find(Role::Cell, "j8, empty");
    window.menu(&["Coach", "Show threats"]);
    window.find(Role::Cell, "j8, forbidden");
    window.play("a7 j8");
    window.expect("Player 1 played the forbidden move j8. Player 2 wins!");
}

#[test]
fn a_double_click_takes_one_step_and_none_for_the_opponent() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    new_game(&mut window, &[(Role::RadioButton, "RIF")]);
    window.enter("h8 h9 j10");
    window.double_click(Role::Button, "Play nought");
    assert_eq!(window.table().game().step(), 4);
    window.enter("g7 a1");
    window.double_click(Role::Cell, "i9, empty");
    window.expect("Keep one of the offers");
}

#[test]
fn on_wood_the_sides_are_black_and_white_in_every_language() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.menu(&["View", &window.texts().menu_look(), &window.texts().look_wood()]);
    new_game(&mut window, &[(Role::RadioButton, "RIF")]);
    window.enter("h8 h9 j10 take x");
    window.expect("Black will offer 2 fifth moves, and White keeps one");
    window.press(egui::Modifiers::COMMAND, Key::D);
    window.click(Role::RadioButton, "Openings");
    window.expect("Kagetsu · Black");
    window.menu(&["Language", "Norsk nynorsk"]);
    window.expect("Kagetsu · Svart");
    window.menu(&["Vis", &window.texts().menu_look(), &window.texts().look_paper()]);
    window.expect("Kagetsu · X");
}
