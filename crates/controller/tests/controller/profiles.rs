//! Profiles, and whose games and progress are whose.

use controller::*;
use store::Whose;
use table::*;
use tempfile::tempdir;

use crate::window::{WIN, Window};

fn names(table: &Table) -> Vec<&str> {
    table.players().iter().map(|player| player.name.as_str()).collect()
}

fn rated_games(window: &Window) -> u32 {
    window.controller.profiles().progress().rating().games
}

#[test]
fn the_first_profile_takes_over_and_each_has_its_own_rating() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.lose_rated_game("");
    crate::tasks::solve_in_one(&mut window, &coach::learn::Group::WinIn(1).tasks()[0]);
    window.send(ModeCommand::BackToGame);
    let guests = window.controller.profiles().progress().clone();
    let ann = window.add_person("Ann");
    assert_eq!(*window.controller.profiles().progress(), guests);
    assert_eq!(window.page(Whose::Person(ann)).ratings, [guests.rating().points]);

    let bob = window.add_person("Bob");
    assert_eq!(rated_games(&window), 0);
    window.lose_rated_game("ann");
    window.lose_rated_game("");
    window.lose_rated_game("a visitor");
    drop(window);

    let mut window = Window::open(home.path());
    let profiles = window.controller.profiles();
    assert_eq!([ann, bob].map(|person| profiles.progress_of(Some(person)).rating().games), [2, 1]);
    assert_eq!(profiles.chosen().unwrap().name, "Bob");
    window.library(LibraryCommand::Choose(None));
    assert_eq!(rated_games(&window), 1);
}

#[test]
fn a_profile_takes_a_seat_and_its_new_name_shows_in_old_games() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    let ann = window.add_person("Ann");
    window.add_person("Bob");
    assert_eq!(names(window.controller.table()), ["Bob", ""]);
    window.library(LibraryCommand::Choose(Some(ann)));
    window.play(WIN);
    window.library(LibraryCommand::ChangePerson {
        id: ann,
        name: "Åse".into(),
        avatar: store::Avatar::initial(1),
    });
    assert_eq!(names(window.controller.table()), ["Åse", ""]);
    assert_eq!(
        names(window.page(Whose::Person(ann)).games[0].table.as_ref().unwrap()),
        ["Åse", ""]
    );

    window.library(LibraryCommand::DeletePerson(ann));
    assert!(window.controller.profiles().chosen().is_none());
    assert_eq!(names(window.page(Whose::Everybody).games[0].table.as_ref().unwrap()), ["Åse", ""]);
}

#[test]
fn two_windows_add_to_one_profile_and_see_each_other() {
    let home = tempdir().unwrap();
    let mut first = Window::open(home.path());
    let mut second = Window::open(home.path());
    let ann = first.add_person("Ann");
    second.wait_until(|controller| !controller.profiles().people().is_empty());
    second.library(LibraryCommand::Choose(Some(ann)));
    for _ in 0..2 {
        first.lose_rated_game("");
        second.lose_rated_game("");
    }
    assert_eq!(names(Window::open(home.path()).controller.table()), ["Ann", ""]);
    first.wait_until(|controller| controller.profiles().progress().rating().games == 4);
    assert_eq!(first.page(Whose::Person(ann)).count, 4);
}

#[test]
fn the_guests_game_stays_the_guests_until_a_profile_plays_on() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    let ann = window.add_person("Ann");
    window.library(LibraryCommand::Choose(None));
    let computer = Player { control: Control::Computer(1), ..Player::new(2, "") };
    let table = Table::new(Game::five(Default::default()), [Player::new(1, ""), computer]);
    window.send(PlayCommand::New(table.into()));
    window.play("h8");
    window.settle();
    let games = |window: &mut Window| {
        [Whose::Guest, Whose::Person(ann)].map(|whose| window.page(whose).count)
    };

    window.library(LibraryCommand::Choose(Some(ann)));
    assert_eq!(games(&mut window), [1, 0]);
    let mut window = window.restart(home.path());
    assert_eq!(games(&mut window), [1, 0]);
    window.play("a1");
    window.settle();
    assert_eq!(games(&mut window), [0, 1]);
}
