//! A game counts once, only if it was begun here and never helped, across restarts too.

use std::path::Path;

use controller::*;
use table::*;
use tempfile::tempdir;

use crate::window::Window;

fn against_level_1(home: &Path) -> Window {
    let computer = Player { control: Control::Computer(1), ..Player::new(2, "") };
    let mut window = Window::open(home);
    window.send(PlayCommand::New(
        Table::new(Game::five(Default::default()), [Player::new(1, ""), computer]).into(),
    ));
    window.play("h8");
    window.let_it_think();
    window
}

fn rated_games(window: &mut Window) -> u32 {
    window.flush();
    window.controller.profiles().progress().rating().games
}

#[test]
fn help_is_remembered_across_a_restart_and_so_is_its_absence() {
    let threats = |on| Command::Set(Setting::Threats(on));
    for (help, games) in [
        (vec![], 1),
        (vec![Command::Play(PlayCommand::Hint)], 0),
        (vec![Command::Go(GoCommand::Undo), Command::Go(GoCommand::Redo)], 0),
        (vec![threats(true), threats(false)], 0),
        (vec![Command::Study(StudyCommand::Begin), Command::Study(StudyCommand::End)], 0),
    ] {
        let home = tempdir().unwrap();
        let mut window = against_level_1(home.path());
        for command in help.clone() {
            window.send(command);
        }
        let mut window = window.restart(home.path());
        assert!(window.send(PlayCommand::Resign).iter().any(Event::ends_game));
        assert_eq!(rated_games(&mut window), games, "{help:?}");
    }
}

#[test]
fn undo_and_restart_do_not_count_a_game_again() {
    let home = tempdir().unwrap();
    let mut window = against_level_1(home.path());
    for _ in 0..3 {
        assert!(window.send(PlayCommand::Resign).iter().any(Event::ends_game));
        window = window.restart(home.path());
        window.send(GoCommand::Undo);
    }
    assert_eq!(rated_games(&mut window), 1);
}

#[test]
fn a_game_that_is_opened_or_pasted_is_not_rated() {
    let home = tempdir().unwrap();
    let mut window = against_level_1(home.path());
    let path = window.save_as(home.path().join("a.bondesjakk"));
    for arrival in [
        Command::File(FileCommand::Open(Some(path.clone()))),
        Command::File(FileCommand::Paste(save_file::load_text(&path).unwrap())),
    ] {
        window.send(arrival);
        window = window.restart(home.path());
        assert!(window.send(PlayCommand::Resign).iter().any(Event::ends_game));
    }
    assert_eq!(rated_games(&mut window), 0);
}

#[test]
fn a_second_window_sees_the_new_rating_and_builds_on_it() {
    let home = tempdir().unwrap();
    let mut first = against_level_1(home.path());
    first.flush();
    let mut second = against_level_1(home.path());
    first.send(PlayCommand::Resign);
    first.flush();
    second.poll_until(|window| window.controller.profiles().progress().rating().games == 1);
    second.send(PlayCommand::Resign);
    second.flush();
    let events = second.ui.events.clone();
    assert!(
        events.iter().any(|event| matches!(event, Event::Rated(rating) if rating.games == 2)),
        "{events:?}"
    );

    second.flush();
    first.poll_until(|window| window.controller.profiles().progress().rating().games == 2);
}
