//! What undo, variations and a restart do to the clocks.

use std::time::Duration;

use controller::*;
use table::*;
use tempfile::tempdir;

use crate::window::{WIN, Window};

const HOUR: Duration = Duration::from_secs(3600);

/// Each has ten and a half hours and gains one a move, so that the test's own time does not show.
fn timed_table() -> Table {
    Table::default().with_rules(
        Default::default(),
        Some(TimeControl { initial: HOUR * 21 / 2, increment: HOUR }),
    )
}

fn hours(window: &Window) -> Vec<u64> {
    window.controller.table().times().iter().map(|left| left.as_secs() / 3600).collect()
}

#[test]
fn undo_takes_the_increment_back_and_redo_gives_it_again_also_after_a_restart() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.send(PlayCommand::New(timed_table().into()));
    for _ in 0..3 {
        window.play("h8");
        window.send(GoCommand::Undo);
    }
    assert_eq!(hours(&window), [10, 10]);
    for square in ["h8", "i9", "j10"] {
        window.play(square);
    }
    let mut window = window.restart(home.path());
    for (command, expected) in [
        (GoCommand::Undo, [11, 11]),
        (GoCommand::ToMove(0), [10, 10]),
        (GoCommand::ToMove(3), [12, 11]),
    ] {
        window.send(command);
        assert_eq!(hours(&window), expected, "{command:?}");
    }
}

#[test]
fn undo_in_a_game_from_a_file_takes_the_increment_back() {
    let mut window = Window::without_storage();
    window.send(PlayCommand::New(timed_table().into()));
    window.play("h8 i9 j10");
    let text = save_file::encode(window.controller.table()).unwrap();
    let mut window = Window::without_storage();
    window.send(FileCommand::Paste(text));
    window.send(GoCommand::Undo);
    assert_eq!(hours(&window), [11, 11]);
}

#[test]
fn a_variation_in_a_finished_game_leaves_its_clocks_alone() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.send(PlayCommand::New(timed_table().into()));
    window.play(WIN);
    let milliseconds = |window: &Window| {
        Vec::from_iter(
            window
                .controller
                .table()
                .times()
                .iter()
                .map(|left| left.as_nanos().div_ceil(1_000_000)),
        )
    };
    let at_the_end = milliseconds(&window);
    window.send(GoCommand::ToMove(3));
    window.play("o15 o14");
    assert_eq!(
        (window.controller.running_clock(), milliseconds(&window)),
        (None, at_the_end.clone())
    );
    assert_eq!(milliseconds(&window.restart(home.path())), at_the_end);
}

#[test]
fn the_time_spent_on_a_move_is_stored_however_the_game_is_left() {
    for way_out in [Command::Quit, PlayCommand::New(Box::default()).into()] {
        let home = tempdir().unwrap();
        let mut window = Window::open(home.path());
        window.send(PlayCommand::New(timed_table().into()));
        window.play("h8");
        let (key, thought) = (window.key(), Duration::from_millis(100));
        std::thread::sleep(thought);
        window.send(way_out);
        let mut window = window.restart(home.path());
        window.library(LibraryCommand::Open(key));
        assert!(window.controller.table().times()[1] <= HOUR * 21 / 2 - thought);
    }
}

/// Guards against: a game that was paused in one window was lost on time in the other.
#[test]
fn the_clocks_run_in_one_window_at_a_time() {
    let home = tempdir().unwrap();
    let (mut first, mut second) = (Window::open(home.path()), Window::open(home.path()));
    first.send(PlayCommand::New(timed_table().into()));
    first.play("h8");
    second.library(LibraryCommand::Open(first.key()));
    second.send(StudyCommand::Comment("no reason to pause".into()));
    first.poll_until(|window| window.controller.table().game().comment().is_some());
    assert_eq!(first.controller.running_clock(), Some(1));

    let thought = Duration::from_millis(50);
    second.send(PlayCommand::MoveNow);
    std::thread::sleep(thought);
    second.send(PlayCommand::Pause);
    first.wait_until(Controller::is_paused);
    assert!(first.controller.table().times()[1] <= HOUR * 21 / 2 - thought);
}
