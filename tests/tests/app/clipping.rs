//! No text is cut off, in any language or size.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use locale::{Language, Texts};
use tempfile::tempdir;
use whole_app_tests::Window;

#[test]
fn no_text_is_clipped_in_a_small_window() {
    for language in Language::ALL {
        tour(language, 100);
    }
}

#[test]
fn no_text_is_clipped_at_twice_the_size() {
    for language in Language::ALL {
        tour(language, 200);
    }
}

/// A review takes long, so the same one is shown in every language and size.
#[test]
fn no_text_is_clipped_in_a_review() {
    let home = tempdir().unwrap();
    let mut window = Window::start(home.path(), Some(Language::English), [800.0, 600.0]);
    window.enter("h8 h9 i9 i8 j10 g10 k11 l12 g7");
    window.key(Key::F5);
    window.wait_until(|window| window.says("Look deeper"));
    window.button("Look deeper");
    window.wait_until(|window| window.says("This is the move that lost the game."));
    for text_size in [100, 200] {
        set_text_size(&mut window, text_size);
        for name in ["Norsk bokmål", "Norsk nynorsk", "English"] {
            window.menu(&[&window.texts().menu_language(), name]);
            assert_eq!(window.clipped_texts(), [""; 0], "{name} at {text_size}%");
        }
    }
}

#[test]
fn the_check_finds_a_button_that_is_clipped_in_any_way() {
    let label = "A button with a long label";
    let fonts =
        Window::open(tempdir().unwrap().path()).0.ctx.fonts(|fonts| fonts.definitions().clone());
    let clipped = |add: fn(&mut egui::Ui, &str)| {
        // New fonts are there from the next frame.
        let draw = |ui: &mut egui::Ui| {
            if ui.ctx().cumulative_pass_nr() == 0 {
                ui.ctx().set_fonts(fonts.clone())
            } else {
                add(ui, label)
            }
        };
        let mut harness = egui_kittest::Harness::builder().with_size([300.0, 100.0]).build_ui(draw);
        harness.run_steps(2);
        whole_app_tests::clipped_texts(&harness).iter().any(|text| text == label)
    };
    assert!(!clipped(|ui, label| _ = ui.button(label)));
    assert!(
        clipped(|ui, label| _ = ui.add_sized([60.0, 20.0], egui::Button::new(label).truncate())),
        "shortened"
    );
    assert!(
        clipped(|ui, label| {
            ui.set_clip_rect(ui.max_rect().with_max_x(60.0));
            _ = ui.button(label)
        }),
        "cut off by its panel"
    );
    assert!(
        clipped(|ui, label| _ = ui.horizontal(|ui| {
            ui.add_space(250.0);
            ui.button(label)
        })),
        "past the window's edge"
    );
}

/// Through a screen reader, which reaches what is scrolled out of sight.
#[track_caller]
fn pick(window: &mut Window, role: Role, label: &str) {
    window.find(role, label).click_accesskit();
    window.settle();
}

fn set_text_size(window: &mut Window, percent: u32) {
    // The smallest window that has room for text of twice the size.
    window.set_text_size(percent, [if percent == 200 { 930.0 } else { 800.0 }, 600.0]);
    assert_eq!(window.0.ctx.zoom_factor(), percent as f32 / 100.0);
}

/// Visits every screen but the review.
fn tour(language: Language, text_size: u32) {
    let (home, texts) = (tempdir().unwrap(), Texts::new(language));
    let mut window = Window::start(home.path(), Some(language), [800.0, 600.0]);
    set_text_size(&mut window, text_size);
    let mut clipped = BTreeSet::new();
    let mut look = |window: &mut Window| {
        window.wait_until(|window| !window.controller().is_thinking());
        clipped.extend(window.clipped_texts());
        assert!(!window.labels().concat().contains(['\u{2068}', '\u{2069}']));
    };
    tour_ways_in(&mut window, &texts, &mut look);
    tour_game(&mut window, &texts, &mut look);
    tour_coach(&mut window, &texts, &mut look);
    tour_library(&mut window, &texts, &mut look);
    tour_swamp(&mut window, &texts, &mut look);
    tour_my_games(&mut window, &texts, &mut look);
    pick(&mut window, Role::Button, &texts.home_title());
    look(&mut window);
    tour_friends(&mut window, &texts, &mut look);
    assert!(clipped.is_empty(), "{language:?}: {clipped:?}");
}

type Look<'a> = &'a mut dyn FnMut(&mut Window);

fn tour_ways_in(window: &mut Window, texts: &Texts, look: Look) {
    window.key(Key::F2);
    window.write("Bestemor Åse");
    look(window);
    window.key(Key::Enter);
    look(window);
    for choice in [texts.welcome_computer(), texts.game_swamp()] {
        pick(window, Role::Button, &choice);
        look(window);
        pick(window, Role::Button, &texts.action_back());
    }
    window.new_game_with_more();
    for choice in [texts.new_clock_increment(), texts.rule_renju(), texts.game_swamp()] {
        pick(window, Role::RadioButton, &choice);
        look(window);
    }
    window.key(Key::Escape);
}

fn tour_game(window: &mut Window, texts: &Texts, look: Look) {
    window.enter("h8 a1 i8 a2 j8 a3 k8 a4");
    window.press(Modifiers::COMMAND, Key::I);
    look(window);
    pick(window, Role::Button, &texts.action_resign());
    look(window);
    window.key(Key::Escape);
    window.enter("l8");
    look(window);
    let menus = [
        texts.menu_file(),
        texts.menu_edit(),
        texts.menu_game(),
        texts.menu_coach(),
        texts.menu_view(),
        texts.menu_help(),
    ];
    for menu in menus {
        window.button(&menu);
        look(window);
        window.key(Key::Escape);
    }
    for key in [Key::O, Key::S, Key::K] {
        window.press(Modifiers::COMMAND, key);
        window.expect(&texts.action_cancel());
        look(window);
        window.key(Key::Escape);
    }
    let tabs = [
        (Key::F1, vec![texts.game_swamp(), texts.help_shortcuts(), texts.help_about()]),
        (Key::F2, vec![]),
        (Key::F3, vec![texts.my_games_scores()]),
    ];
    for (key, tabs) in tabs {
        window.key(key);
        look(window);
        for tab in tabs {
            pick(window, Role::RadioButton, &tab);
            look(window);
        }
        window.key(Key::Escape);
    }
}

fn tour_my_games(window: &mut Window, texts: &Texts, look: Look) {
    window.key(Key::F3);
    look(window);
    let delete = window
        .labels()
        .into_iter()
        .rfind(|label| label.starts_with(&format!("{}: ", texts.action_delete())))
        .unwrap();
    pick(window, Role::Button, &delete);
    look(window);
    pick(window, Role::RadioButton, &texts.my_games_deleted());
    look(window);
    window.key(Key::Escape);
}

fn tour_coach(window: &mut Window, texts: &Texts, look: Look) {
    for page in [texts.action_analysis(), texts.action_edit(), texts.action_learn()] {
        window.menu(&[&texts.menu_coach(), &page]);
        look(window);
        pick(window, Role::Button, &texts.action_back_to_game());
    }
    window.key(Key::F4);
    pick(window, Role::Button, &texts.topic_stop_split_three_title());
    look(window);
    pick(window, Role::Button, &texts.lesson_my_turn());
    pick(window, Role::Cell, &texts.square_empty("a1"));
    look(window);
}

fn tour_swamp(window: &mut Window, texts: &Texts, look: Look) {
    window.press(Modifiers::COMMAND, Key::N);
    pick(window, Role::RadioButton, &texts.game_swamp());
    pick(window, Role::Button, &texts.action_start());
    look(window);
    window.enter("start c5");
    look(window);
    window.press(Modifiers::COMMAND, Key::I);
    look(window);
    window.press(Modifiers::COMMAND, Key::B);
    look(window);
    window.press(Modifiers::COMMAND, Key::B);
    pick(window, Role::Button, &texts.action_practise());
    for _ in 0..13 {
        window.key(Key::Space);
        look(window);
    }
}

fn tour_library(window: &mut Window, texts: &Texts, look: Look) {
    window.press(Modifiers::COMMAND, Key::D);
    pick(window, Role::Button, &texts.explorer_filters());
    look(window);
    pick(window, Role::RadioButton, &texts.explorer_collections());
    look(window);
    pick(window, Role::Button, &texts.action_back_to_game());
}

fn tour_friends(window: &mut Window, texts: &Texts, look: Look) {
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::N);
    for page in [texts.friends_connection(), texts.friends_join()] {
        look(window);
        pick(window, Role::Button, &page);
        look(window);
        pick(window, Role::Button, &texts.action_back());
    }
    pick(window, Role::Button, &texts.friends_invite());
    look(window);
    pick(window, Role::Button, &texts.action_start());
    window.wait_until(|window| window.says(&texts.online_copy()));
    look(window);
}
