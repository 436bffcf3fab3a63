use egui::accesskit::Role;
use egui::{Key, Modifiers};
use locale::{Language, Texts};
use tempfile::tempdir;
use whole_app_tests::Window;

#[test]
fn the_language_changes_in_mid_game_and_is_kept() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8");
    window.menu(&["Language", "Norsk nynorsk"]);
    window.expect("Spelar 2");
    window.find(Role::Cell, "h8, Kryss");
    drop(window);
    Window::start(home.path(), None, [800.0, 600.0]).expect("Angra");
}

#[test]
fn no_text_is_clipped_in_a_small_window() {
    for language in Language::ALL {
        let (home, texts) = (tempdir().unwrap(), Texts::new(language));
        let mut window = Window::start(home.path(), Some(language), [800.0, 600.0]);
        let check = |window: &mut Window| {
            assert_eq!(window.clipped_texts(), [""; 0]);
            assert!(!window.labels().concat().contains(['\u{2068}', '\u{2069}']));
            window.key(Key::Escape);
        };
        check(&mut window);
        window.enter("h8 a1 i8 a2 j8 a3 k8 a4 l8");
        check(&mut window);
        for menu in [
            texts.menu_file(),
            texts.menu_edit(),
            texts.menu_game(),
            texts.menu_coach(),
            texts.menu_view(),
        ] {
            window.button(&menu);
            check(&mut window);
        }
        for page in [texts.help_rules(), texts.help_shortcuts(), texts.help_about()] {
            window.menu(&[&texts.menu_help(), &page]);
            check(&mut window);
        }
        for key in [Key::N, Key::O, Key::S] {
            window.press(Modifiers::COMMAND, key);
            window.expect(&texts.action_cancel());
            check(&mut window);
        }
        for page in [
            texts.action_review(),
            texts.action_analysis(),
            texts.action_edit(),
            texts.action_learn(),
        ] {
            window.menu(&[&texts.menu_coach(), &page]);
            window.wait_until(|window| !window.controller().is_thinking());
            check(&mut window);
        }
        window.press(Modifiers::COMMAND, Key::N);
        window.click(Role::RadioButton, &texts.game_swamp());
        assert_eq!(window.clipped_texts(), [""; 0]);
        window.key(Key::Escape);
    }
}
