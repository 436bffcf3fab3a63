//! Lessons and puzzles that take a wrong move back, and bring a failed puzzle back later.

use bondesjakk_core::Cell;
use coach::learn::{Group, Mistake, Task, Topic};
use controller::*;
use table::*;

use crate::window::Window;

fn begin(window: &mut Window, task: &Task) {
    window.send(ModeCommand::Practise(task.clone().into()));
}

pub fn solve_in_one(window: &mut Window, task: &Task) {
    begin(window, task);
    let game = bondesjakk_core::Game::new(task.puzzle.position.clone());
    window.send(PlayCommand::Place(task.right_move(&game, &Default::default()).unwrap()));
    window.settle();
    assert_eq!(window.controller.attempt().unwrap(), Attempt::Solved);
}

fn due(window: &Window, day: i32) -> Vec<Task> {
    window.controller.profiles().progress().due_again(day)
}

#[test]
fn a_wrong_move_is_taken_back_and_its_reason_stays() {
    let mut window = Window::without_storage();
    begin(&mut window, &Topic::StopFour.tasks()[0]);
    window.play("a1");
    assert_eq!(window.play("a2"), []);
    window.settle();
    assert_eq!((window.ply(), window.controller.permits(Intent::Redo)), (0, false));
    assert_eq!(window.controller.mistake(), Some(Mistake::AllowsFive(Cell::new(7, 7))));
    window.play("h8");
    window.settle();
    assert_eq!(window.controller.mistake(), None);
    assert!(window.controller.profiles().progress().has_done(&Topic::StopFour.tasks()[0]));
}

#[test]
fn a_hint_answers_the_task_and_not_the_game() {
    let mut window = Window::without_storage();
    begin(&mut window, &Topic::MakeFour.tasks()[0]);
    window.send(PlayCommand::Hint);
    window.settle();
    let cell = window.controller.hint().and_then(Act::square).unwrap();
    window.send(PlayCommand::Place(cell));
    window.settle();
    assert_eq!(window.controller.attempt().unwrap(), Attempt::Solved);
}

#[test]
fn a_failed_puzzle_comes_back_until_it_is_solved_without_a_slip() {
    let mut window = Window::without_storage();
    let [failed, others @ ..] = &Group::WinIn(1).tasks()[..4] else { panic!() };
    begin(&mut window, failed);
    window.play("a1");
    window.settle();
    assert_eq!(due(&window, today() + 1), std::slice::from_ref(failed));
    for other in others {
        solve_in_one(&mut window, other);
    }
    assert_eq!(due(&window, today()), std::slice::from_ref(failed));
    solve_in_one(&mut window, failed);
    assert_eq!(due(&window, today() + 1), []);
}

fn days(window: &Window, person: Option<store::PersonId>) -> usize {
    window.controller.profiles().progress_of(person).days_played()
}

#[test]
fn a_day_counts_from_the_first_move_and_not_before() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path());
    begin(&mut window, &Topic::Five.tasks()[0]);
    window.send(PlayCommand::Hint);
    // The square is taken.
    window.play("d5");
    window.send(ModeCommand::BackToGame);
    window.settle();
    assert_eq!(days(&window, None), 0);
    window.play("h8");
    window.play("h9");
    assert_eq!(days(&window.restart(home.path()), None), 1);
}

#[test]
fn a_move_in_a_lesson_or_in_swamp_counts_too() {
    let mut window = Window::without_storage();
    solve_in_one(&mut window, &Topic::Five.tasks()[0]);
    assert_eq!(days(&window, None), 1);

    let mut window = crate::computer::seated(Game::swamp(7, swamp_board::Players::Two, 1), &[]);
    window.play("start-c5");
    assert_eq!(days(&window, None), 1);
}

#[test]
fn two_who_share_the_window_each_get_the_day_by_their_own_move() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path());
    let [ingrid, ola] = ["Ingrid", "Ola"].map(|name| Some(window.add_person(name)));
    let players = [Player::new(1, "Ingrid"), Player::new(2, "Ola")];
    window.send(PlayCommand::New(Table::new(Game::five(Default::default()), players).into()));
    window.play("h8");
    let mut window = window.restart(home.path());
    assert_eq!([days(&window, ingrid), days(&window, ola)], [1, 0]);
    window.play("h9");
    let window = window.restart(home.path());
    assert_eq!([days(&window, ingrid), days(&window, ola), days(&window, None)], [1, 1, 0]);
}
