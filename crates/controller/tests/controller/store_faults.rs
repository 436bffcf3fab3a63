//! A store that cannot be used is named, stops no game, and loses nothing unasked.

use std::fs;
use std::path::Path;

use controller::*;
use rusqlite::Connection;
use store::{StoreError, StoreNotice, Whose};
use tempfile::tempdir;

use crate::window::{WIN, Window};

fn connect(home: &Path) -> Connection {
    Connection::open(home.join("games.sqlite")).unwrap()
}

fn restorations(window: &Window) -> Vec<(bool, bool)> {
    let told = window.ui.events.iter().filter_map(|event| match event {
        Event::Problem(Problem::StoreNotice(StoreNotice::Restored { backup_time, set_aside })) => {
            Some((backup_time.is_some(), set_aside.as_ref().is_some_and(|path| path.exists())))
        }
        _ => None,
    });
    told.collect()
}

#[test]
fn where_it_cannot_be_written_quit_asks_about_each_game() {
    let (not_a_folder, files) = (tempfile::NamedTempFile::new().unwrap(), tempdir().unwrap());
    let mut window = Window::open(not_a_folder.path());
    assert!(window.ui.events.contains(&Event::Problem(Problem::StoreFault(StoreError::ReadOnly))));
    window.play("h8 i9 j10");
    assert_eq!(
        window.send(PlayCommand::New(Box::default())),
        [Event::Started],
        "the fault is told once"
    );
    window.play("a1");

    window.send(Command::Quit);
    assert_eq!(window.ui.questions, [Question::SaveFirst]);
    window.answer(Answer::No);
    assert!(matches!(window.ui.questions[..], [Question::SaveUnstored { moves: 3, .. }]));
    window.answer(Answer::Yes);
    let path = files.path().join("rescued.bondesjakk");
    assert!(
        window
            .answer(Answer::File { path: path.clone(), may_replace: false })
            .contains(&Event::Quit)
    );
    assert_eq!(save_file::load(&path).unwrap().game().board_moves(), 3);
}

#[test]
fn one_that_is_too_new_is_left_alone() {
    let home = tempdir().unwrap();
    Window::open(home.path()).play("h8");
    connect(home.path()).pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(home.path().join("games.sqlite")).unwrap();
    let mut window = Window::open(home.path());
    window.play(WIN);
    window.flush();
    assert_eq!(window.controller.store_fault(), Some(&StoreError::TooNew(99)));
    drop(window);
    assert_eq!(fs::read(home.path().join("games.sqlite")).unwrap(), before);
}

/// Guards against: the window showed a new rating that was gone at the next start.
#[test]
fn while_it_is_locked_no_rating_is_shown_and_all_is_written_when_it_is_free() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    let computer =
        table::Player { control: table::Control::Computer(1), ..table::Player::new(2, "") };
    window.send(PlayCommand::New(
        table::Table::new(
            table::Game::five(Default::default()),
            [table::Player::new(1, ""), computer],
        )
        .into(),
    ));
    window.play("h8");
    window.settle();
    let other = connect(home.path());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.send(PlayCommand::Resign);
    window.flush();
    let is_rated =
        |window: &Window| window.ui.events.iter().any(|event| matches!(event, Event::Rated(_)));
    assert_eq!(window.controller.store_fault(), Some(&StoreError::Locked));
    assert_eq!(
        (is_rated(&window), window.controller.profiles().progress().rating().games),
        (false, 0)
    );

    drop(other);
    let page = window.page(Whose::Guest);
    assert_eq!(
        (is_rated(&window), page.ratings.len(), page.scores.len(), window.controller.store_fault()),
        (true, 1, 1, None)
    );
}

#[test]
fn a_damaged_one_is_set_aside_and_its_backup_restored() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes.clear(),
        |bytes| bytes[..100].fill(7),
        |bytes| bytes.truncate(10_000),
        |bytes| bytes[8192..].fill(0xff),
    ];
    for damage in damages {
        let home = tempdir().unwrap();
        Window::open(home.path()).play("h8 i9");
        let path = home.path().join("games.sqlite");
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(&path, bytes).unwrap();
        let window = Window::open(home.path());
        assert_eq!(
            (restorations(&window), window.history().as_str()),
            (vec![(true, true)], "h8 i9")
        );
    }
}

#[cfg(unix)]
#[test]
fn damage_during_a_game_costs_none_of_its_moves() {
    let home = tempdir().unwrap();
    Window::open(home.path()).play("h8");
    let mut window = Window::open(home.path());
    window.play("i9 j10");
    window.flush();
    fs::write(home.path().join("games.sqlite"), "not a database ".repeat(1000)).unwrap();
    window.play("k11");
    window.flush();
    assert_eq!(restorations(&window), [(true, true)]);
    assert_eq!(window.restart(home.path()).history(), "h8 i9 j10 k11");
}

#[test]
fn a_library_that_cannot_be_used_holds_up_no_game() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    library::Library::open(&home.path().join("library.sqlite")).unwrap();
    let import = Connection::open(home.path().join("library.sqlite")).unwrap();
    import.execute_batch("BEGIN EXCLUSIVE").unwrap();
    window.play(WIN);
    let mut window = window.restart(home.path());
    assert_eq!((window.page(Whose::Guest).count, window.controller.store_fault()), (1, None));
}
