use bondesjakk_core::{Cell, Mark};
use coach::learn::Topic;
use controller::*;
use table::*;
use tempfile::tempdir;

use crate::window::Window;

fn lesson() -> ModeCommand {
    ModeCommand::Practise(Topic::Five.tasks()[0].clone().into())
}

fn crosses(window: &Window) -> usize {
    window.game().position().board().cells_of(Mark::X).len()
}

#[test]
fn undo_in_the_editor_undoes_an_edit_and_not_the_game() {
    let mut window = Window::without_storage();
    window.play("h8 i9");
    window.send(ModeCommand::Edit);
    window.send(PlayCommand::Place(Cell::new(0, 0)));
    window.send(PlayCommand::Place(Cell::new(0, 1)));
    let counts = [
        Command::Go(GoCommand::Undo),
        Command::Go(GoCommand::Undo),
        Command::Go(GoCommand::Undo),
        Command::Go(GoCommand::Redo),
    ]
    .map(|command| {
        window.send(command);
        crosses(&window)
    });
    assert_eq!(counts, [2, 1, 1, 2]);
    window.send(ModeCommand::BackToGame);
    assert_eq!((window.ply(), crosses(&window)), (2, 1));
}

#[test]
fn quitting_in_the_editor_keeps_both_the_position_and_the_game() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 i9");
    window.send(ModeCommand::Edit);
    window.play("a1 a2");
    assert_eq!(window.send(Command::Quit), [Event::Quit]);
    drop(window);

    let mut window = Window::open(home.path());
    assert_eq!((window.controller.mode(), crosses(&window)), (ModeKind::Edit, 3));
    window.send(ModeCommand::BackToGame);
    assert_eq!(window.main_line(), "h8 i9");
    drop(window);
    assert_eq!(Window::open(home.path()).controller.mode(), ModeKind::Play);
}

#[test]
fn a_lesson_lies_on_top_of_the_game_and_does_not_come_back_as_one() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 i9");
    window.send(lesson());
    assert_eq!((window.ui.questions.len(), window.controller.mode()), (0, ModeKind::Practice));
    assert_eq!(
        window.send(PlayCommand::Resign),
        [Event::Refused(Refusal::WrongMode(Intent::Resign))]
    );
    window.play("a1");
    window.send(ModeCommand::BackToGame);
    assert_eq!(window.main_line(), "h8 i9");

    window.send(lesson());
    window.play("a1");
    drop(window);
    let window = Window::open(home.path());
    assert_eq!((window.main_line().as_str(), window.controller.mode()), ("h8 i9", ModeKind::Play));
}

#[test]
fn the_clock_stops_under_a_lesson_and_a_pause_outlasts_it() {
    let clock =
        TimeControl { initial: std::time::Duration::from_secs(600), increment: Default::default() };
    let mut window = Window::without_storage();
    window.send(PlayCommand::New(
        Table::default().with_rules(club::Opening::Free.into(), Some(clock)).into(),
    ));
    window.play("h8");
    for running_afterwards in [Some(1), None] {
        window.send(lesson());
        assert_eq!(window.controller.running_clock(), None);
        window.send(ModeCommand::BackToGame);
        assert_eq!(window.controller.running_clock(), running_afterwards);
        window.send(PlayCommand::Pause);
    }
}
