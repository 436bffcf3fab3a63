//! The full engine as an opponent.

use std::time::Duration;

use controller::*;
use table::*;
use tempfile::tempdir;

use crate::window::Window;

fn begin(window: &mut Window, clock: Option<TimeControl>) {
    let farmer = Player { control: Control::FARMER, ..Player::new(2, "") };
    let table = Table::new(Game::five(Default::default()), [Player::new(1, ""), farmer]);
    window.send(PlayCommand::New(table.with_time_control(clock).into()));
}

fn play_and_hurry(window: &mut Window, square: &str) {
    window.play(square);
    window.send(PlayCommand::MoveNow);
    window.let_it_think();
}

#[test]
fn it_ponders_only_while_a_person_is_to_answer_it() {
    let mut window = Window::without_storage();
    begin(&mut window, None);
    assert!(!window.controller.is_pondering());
    play_and_hurry(&mut window, "h8");
    assert_eq!(window.ply(), 2);
    assert!(window.controller.is_pondering() && !window.controller.is_thinking());
    for (command, ponders) in [
        (Command::Study(StudyCommand::Begin), false),
        (Command::Study(StudyCommand::End), true),
        (Command::Go(GoCommand::Undo), false),
        (Command::Go(GoCommand::Redo), true),
        (Command::Play(PlayCommand::Resign), false),
    ] {
        window.send(command.clone());
        assert_eq!(window.controller.is_pondering(), ponders, "{command:?}");
    }
}

#[test]
fn it_takes_its_engine_back_from_the_pondering_and_moves_within_its_clock() {
    let mut window = Window::without_storage();
    let clock = TimeControl { initial: Duration::from_secs(6), increment: Duration::ZERO };
    begin(&mut window, Some(clock));
    for square in ["a1", "o1", "a15"] {
        window.play(square);
        window.let_it_think();
    }
    assert_eq!((window.ply(), window.controller.table().ending()), (6, None));
}

#[test]
fn a_game_against_it_outlasts_a_restart_and_is_not_rated() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    begin(&mut window, None);
    play_and_hurry(&mut window, "h8");
    let mut window = window.restart(home.path());
    assert_eq!(window.controller.table().players()[1].control, Control::FARMER);

    let path = window.save_as(home.path().join("farmer.bondesjakk"));
    assert!(save_file::load_text(&path).unwrap().contains("version: 3"));
    assert!(window.send(PlayCommand::Resign).iter().any(Event::ends_game));
    window.flush();
    let progress = window.controller.profiles().progress();
    assert_eq!((progress.rating().games, progress.ladder()), (0, &Default::default()));
}
