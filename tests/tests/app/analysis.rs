//! The analysis page's tools, and a repertoire.

use controller::ModeKind;
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use locale::Language;
use tempfile::{TempDir, tempdir};
use whole_app_tests::Window;

const TREE: &str = "(;B[hh](;W[hg];B[ih]C[Blåbær wins here.])(;W[aa];B[ih];W[ac];B[jh]))";

fn studying(language: Language, size: [f32; 2]) -> (TempDir, Window) {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("tree.sgf"), TREE).unwrap();
    let mut window = Window::start(home.path(), Some(language), size);
    window.drop_file(&home.path().join("tree.sgf"));
    (home, window)
}

fn history(window: &Window) -> String {
    window.table().game().history_words().join(" ")
}

#[test]
fn the_map_shows_a_refutation_on_a_click_and_is_there_after_a_restart() {
    let (home, mut window) = studying(Language::English, [1040.0, 760.0]);
    window.enter("h8 a15 i8 a13 j8");
    window.click(Role::RadioButton, "Map");
    let loses = |window: &Window| {
        let stored = &window.controller().recalled().unwrap().lines;
        stored.iter().any(|stored| stored.line.moves[0] == bondesjakk_core::Cell::new(7, 8))
    };
    window.wait_until(loses);
    window.click(Role::CheckBox, "Look at every square");
    window.cell("h9");
    window.expect("h9: Loses in 2");
    assert_eq!(window.ply(), 5);
    window.button("Add the line");
    assert_eq!((window.ply(), window.table().game().line_len()), (6, 9));

    drop(window);
    let mut window = Window::open(home.path());
    window.key(Key::F6);
    window.click(Role::CheckBox, "Show the best moves");
    window.wait_until(|window| window.says("Move 6: h9 −2"));
    window.expect("Stored from earlier");
}

#[test]
fn a_paste_is_merged_and_undone_and_a_move_gets_a_sign_and_a_text() {
    let (_home, mut window) = studying(Language::English, [1040.0, 760.0]);
    window.0.event(Event::Paste("h8 h9 j10".into()));
    window.settle();
    window.expect("The tree got 1 new move.");
    assert_eq!((history(&window), window.table().game().tree_len()), ("h8 h9 j10".into(), 8));
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.table().game().tree_len(), 7);

    window.enter("h8");
    window.button("Sign for the move");
    window.button("!!");
    window.find(Role::TreeItem, "Move 1: h8!!");
    window.button("Label squares");
    window.click(Role::TextInput, "Your own text");
    window.write("W12");
    window.cell("a1");
    window.find(Role::Cell, "a1, empty, label W12");
}

#[test]
fn a_comment_is_found_without_its_accents_and_the_tree_is_drilled() {
    let (_home, mut window) = studying(Language::English, [1040.0, 760.0]);
    window.click(Role::RadioButton, "Search");
    window.write("WINS blabaer");
    window.wait_until(|window| window.says("1 comment"));
    window.click(Role::ListItem, "Blåbær wins here.. h8 h9 i8");
    assert_eq!(history(&window), "h8 h9 i8");

    window.button("More");
    window.button("Drill the tree");
    assert_eq!(window.controller().mode(), ModeKind::Drill);
    window.click(Role::RadioButton, "Cross");
    window.play("h8 a1");
    window.expect("The tree has i8 here, not a1.");
    window.play("i8");
    window.button("Next line");
    window.play("i8 j8");
    window.expect("You have been through every line.");
    window.expect("3 of 4 right");
}

#[test]
fn no_text_is_clipped_in_any_tab() {
    for language in Language::ALL {
        let (_home, mut window) = studying(language, [640.0, 480.0]);
        let texts = locale::Texts::new(language);
        for tab in
            [texts.tab_map(), texts.tab_balance(), texts.tab_check(), texts.explorer_search()]
        {
            window.click(Role::RadioButton, &tab);
            assert_eq!(window.clipped_texts(), [""; 0], "{tab}");
        }
    }
}
