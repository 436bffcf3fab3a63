//! A head start, in the window and in files.

use bondesjakk_formats::{Export, Loss, WriteError};
use egui::Key;
use egui::accesskit::Role;
use locale::{Language, Texts};
use table::{Handicap, Table};
use tempfile::tempdir;
use whole_app_tests::Window;

use crate::versions::saved;

fn choose(window: &mut Window, choices: &[(Role, &str)]) {
    for &(role, label) in choices {
        window.find(role, label).click_accesskit();
        window.settle();
    }
}

fn start(window: &mut Window) {
    let label = window.texts().action_start();
    window.button(&label);
}

fn open_new_game(window: &mut Window) {
    window.press(egui::Modifiers::COMMAND, Key::N);
}

#[test]
fn new_game_gives_and_remembers_a_head_start_and_help_shows_on_one_turn() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    open_new_game(&mut window);
    choose(
        &mut window,
        &[(Role::RadioButton, "For Player 2"), (Role::RadioButton, "3 extra marks")],
    );
    start(&mut window);
    let given = Some(Handicap { seat: 1, marks: 3, help: true });
    assert_eq!(window.table().handicap(), given);
    window.find(Role::Cell, "h6, Nought");

    window.play("e4 l12 f4 l10 g4");
    window.expect("e4 f4 g4");
    window.play("m5");
    assert!(!window.says("e4 f4 g4"));
    window.press(egui::Modifiers::COMMAND, Key::I);
    window.expect("Only Player 2 gets hints in this game.");

    // The game on the table is then no guide.
    window.drop_file(&saved("v2/soosorv.bondesjakk"));
    drop(window);
    let mut window = Window::open(home.path());
    assert_eq!(window.table().handicap(), None);
    open_new_game(&mut window);
    start(&mut window);
    assert_eq!(window.table().handicap(), given);

    open_new_game(&mut window);
    choose(&mut window, &[(Role::RadioButton, "No head start")]);
    start(&mut window);
    assert!(window.table().is_even());
}

#[test]
fn where_marks_cannot_go_the_dialog_says_why_and_gives_only_help() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.new_game_with_more();
    choose(&mut window, &[(Role::RadioButton, "For Player 1"), (Role::RadioButton, "Swap2")]);
    window.expect("Extra marks cannot be used with an opening rule.");
    assert!(!window.says("2 extra marks"));
    start(&mut window);
    assert_eq!(window.table().handicap(), Some(Handicap { seat: 0, marks: 0, help: true }));
    assert_eq!(window.table().rules().opening, club::Opening::Swap2);
}

#[test]
fn the_head_start_fits_a_small_window_in_every_language() {
    for language in Language::ALL {
        let (home, texts) = (tempdir().unwrap(), Texts::new(language));
        let mut window = Window::start(home.path(), Some(language), [400.0, 300.0]);
        open_new_game(&mut window);
        choose(
            &mut window,
            &[(Role::RadioButton, &texts.handicap_for(texts.player_numbered(2_u8)))],
        );
        for (role, label) in [
            (Role::RadioButton, texts.handicap_marks(4_u8)),
            (Role::CheckBox, texts.handicap_help()),
        ] {
            assert!(window.find(role, &label).rect().right() <= 400.0, "{label}");
        }
    }
}

fn sample() -> String {
    save_file::load_text(&saved("v3/handicap.bondesjakk")).unwrap().replace("\r\n", "\n")
}

#[test]
fn version_3_keeps_a_handicap_and_is_written_for_nothing_else() {
    let table = save_file::decode(sample().as_bytes()).unwrap();
    let summary = Texts::new(Language::ALL[0]).handicap_summary(&table).unwrap();
    assert_eq!(summary, "Head start for Ingrid: 3 extra marks, hints and threats");
    assert_eq!(save_file::encode(&table).unwrap(), sample());
    let even = save_file::encode(&Table::default()).unwrap();
    assert!(even.contains("version: 2,") && !even.contains("handicap"));
}

#[test]
fn a_bad_handicap_in_a_file_is_named() {
    let texts = Texts::new(Language::ALL[0]);
    for (from, to, cause) in [
        ("player: 2", "player: 3", "player 1 or player 2"),
        ("player: 2", "player: 0", "player 1 or player 2"),
        ("player: 2", "player: 1", "not those of the head start"),
        ("marks: 3", "marks: 2", "not those of the head start"),
        ("first: X", "first: O", "not those of the head start"),
        ("marks: 3", "marks: 5", "0 to 4 extra marks"),
        ("marks: 3", "marks: -300", "0 to 4 extra marks"),
        ("marks: 3,\n        help: true,", "", "needs extra marks or hints"),
        ("version: 3", "version: 2", "must have version 3"),
    ] {
        let error = save_file::decode(sample().replace(from, to).as_bytes()).unwrap_err();
        assert!(texts.load_error(&error).contains(cause), "{to}: {error:?}");
    }
}

#[test]
fn an_export_keeps_the_marks_or_says_so_and_names_the_handicap_as_lost() {
    let table = save_file::decode(sample().as_bytes()).unwrap();
    let marks = |table: &Table| table.game().club_game().unwrap().position().board().board().len();
    let (sgf, losses) = save_file::export(&table, Export::Sgf).unwrap();
    assert_eq!(losses, [Loss::Handicap]);
    let save_file::Contents::Foreign(games) = save_file::read_any(&sgf, "a.sgf".as_ref()).unwrap()
    else {
        panic!("it is not SGF");
    };
    let mut read = save_file::replay(&games[0]).unwrap().0;
    read.show_end_of_main_line();
    assert_eq!(marks(&read), marks(&table));
    for format in [Export::Psq, Export::Moves, Export::Lib] {
        match save_file::export(&table, format) {
            Ok((_, losses)) => assert!(losses.contains(&Loss::Handicap), "{format:?}"),
            Err(error) => assert_eq!(error, WriteError::SetUp.into(), "{format:?}"),
        }
    }
    for picture in [Export::Png, Export::Svg, Export::Pdf, Export::Gif] {
        assert_eq!(save_file::export(&table, picture).unwrap().1, [], "{picture:?}");
    }
}

#[test]
fn the_next_opponent_is_met_with_the_same_head_start() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    crate::farm::play_against(&mut window, "Dilly");
    open_new_game(&mut window);
    choose(
        &mut window,
        &[(Role::RadioButton, "For Player 1"), (Role::RadioButton, "2 extra marks")],
    );
    start(&mut window);
    let given = window.table().handicap();
    assert!(given.is_some());
    for way_on in [&["Play Pip"][..], &["Home", "Next opponent, with a head start: Play Pip"]] {
        window.play("a1");
        window.wait_until(|window| window.ply() == 2);
        window.button("Resign");
        window.button("Resign");
        way_on.iter().for_each(|label| window.button(label));
        assert_eq!((window.table().handicap(), window.ply()), (given, 0));
    }
}
